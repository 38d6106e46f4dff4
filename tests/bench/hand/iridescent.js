import { Color } from 'three'
import { fishScales } from '../../../src/techniques/iridescent/scale-map.js'
import { TIME } from '../scenes.js'
import { unroll } from './unroll.js'

const colors = ['#14286e', '#0fb5c9', '#b8f5d0', '#ffb347', '#d6308c']
const stops = colors.map((color, index) => [`stop${index}`, new Color(color).convertLinearToSRGB()])
const varyings = 'varying vec3 place, restNormal;'

/** For five colours, the built-in scales, which repeat by themselves, and a mesh with normals. */
export const iridescent = {
  props: { colors },
  values: { ...Object.fromEntries(stops), repeat: 1 / 0.7, bands: 1, rim: 0.25, glow: 0.55 },
  get uniforms() {
    return { scales: fishScales(), offset: -TIME }
  },
  vertexHead: varyings,
  vertex: 'place = position * repeat; restNormal = normal;',
  head: varyings,
  color: `{
    vec4 x = texture(scales, place.zy), y = texture(scales, place.xz), z = texture(scales, place.xy);
    vec3 weight = abs(restNormal) * (0.7 + 0.3 * vec3(x.a, y.a, z.a));
    weight /= max(max(weight.x, weight.y), weight.z);
    weight *= weight * weight; weight *= weight; weight *= weight; weight *= weight;
    weight /= weight.x + weight.y + weight.z;
    x = x * 2.0 - 1.0; y = y * 2.0 - 1.0; z = z * 2.0 - 1.0;
    vec3 lean = weight.x * vec3(0.0, x.y, x.x) + weight.y * vec3(y.x, 0.0, y.y) + weight.z * vec3(z.xy, 0.0);
    vec3 tilt = weight.x * x.xyz + weight.y * y.xyz + weight.z * z.xyz;

    float toward = dot(normal, normalize(vViewPosition));
    float along = 5.0 * fract(clamp(1.0 - toward, 0.0, 1.0) * bands + offset + dot(vec2(0.3, 0.6), tilt.xy));
    float ease = smoothstep(0.0, 1.0, fract(along));
    vec3 from = stop0, to = stop1;
    ${unroll(4, (i) => `from = along < ${i + 1}.0 ? from : stop${i + 1}; to = along < ${i + 1}.0 ? to : stop${(i + 2) % 5};`)}
    albedo = sRGBTransferEOTF(vec4(mix(from, to, ease), 1.0)).rgb;
    albedo *= mix(1.0, 2.0 * clamp(1.0 - 1.35 * toward, 0.0, 1.0), rim);
    unlit = glow;

    vec3 bump = cross(normal, dFdy(vViewPosition)) * dot(lean, dFdx(place)) +
      cross(dFdx(vViewPosition), normal) * dot(lean, dFdy(place));
    normal = normalize(normal * tilt.z + bump * sqrt(dot(lean, lean) / max(dot(bump, bump), 1e-30)));
  }`,
}
