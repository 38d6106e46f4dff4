import { needsDecoding } from '../../core/texels.js'
import { declareUv } from '../../webgl/space.js'
import { glslMask } from '../../webgl/define.js'
import { textureMaskDefinition } from './definition.js'

/** three's own function for this is in its fragment shaders only. */
const DECODE = `vec4 rn_decode(vec4 c) {
  return vec4(mix(pow((c.rgb + 0.055) / 1.055, vec3(2.4)), c.rgb / 12.92, step(c.rgb, vec3(0.04045))), c.a);
}`

/** 1 where a map is bright, on the map's own set of UVs and with its own transform. */
export class TextureMask extends glslMask(textureMaskDefinition, ({ map, channel }) => {
  if (!map) return { mask: 'surface.mask = 1.0;' }
  const varying = 'varying vec2 $at;'
  const vertexStart = `$at = ($layout * vec3(uv${map.channel || ''}, 1.0)).xy;`
  return {
    parts: [declareUv(map.channel), { vertexHead: varying, vertexStart, fragmentHead: varying }],
    mask: `surface.mask = ${needsDecoding(map) ? 'rn_decode' : ''}(texture2D($map, $at)).${channel};`,
    heads: needsDecoding(map) ? [DECODE] : [],
  }
}) {}
