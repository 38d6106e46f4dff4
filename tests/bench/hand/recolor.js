import { Color } from 'three'
import { map } from '../scenes.js'
import { unroll } from './unroll.js'

const to = new Color('#d92b3a')
const around = (i) => `vec2(${Math.cos((i * Math.PI) / 4).toFixed(5)}, ${Math.sin((i * Math.PI) / 4).toFixed(5)})`

/** For a pure green key on an opaque, untinted, magnified map. */
export const recolor = {
  props: { to },
  values: { paint: to.clone().convertLinearToSRGB(), tolerance: 0.3, ring: 2.5 / map.image.width },
  head: `
    vec3 encode(vec3 color) { return sRGBTransferOETF(vec4(color, 1.0)).rgb; }
    float likeness(vec3 color, float off) {
      return (1.0 - smoothstep(0.7, 1.0, off / max(tolerance * color.g, 1e-6))) * smoothstep(0.06, 0.12, color.g);
    }`,
  color: `{
    vec3 color = encode(albedo), other = color, near;
    float off = length(color.rb), furthest = off, gate = likeness(color, off);
    ${unroll(
      8,
      (i) => `near = encode(textureLod(map, vMapUv + ring * ${around(i)}, 0.0).rgb); off = length(near.rb);
      gate = max(gate, likeness(near, off)); other = off > furthest ? near : other; furthest = max(furthest, off);`,
    )}
    if (gate > 0.0) {
      float byHue = max(color.g - max(color.r, color.b), 0.0);
      float byNeighbour = color.g - other.g * dot(color.rb, other.rb) / max(furthest * furthest, 1e-6);
      float amount = gate * mix(byHue, max(byNeighbour, byHue), smoothstep(0.08, 0.2, furthest));
      albedo = sRGBTransferEOTF(vec4(max(color + amount * (paint - vec3(0.0, 1.0, 0.0)), 0.0), 1.0)).rgb;
    }
  }`,
}
