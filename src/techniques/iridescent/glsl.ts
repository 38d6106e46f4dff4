import iridescent from '../../../shaders/iridescent.glsl'
import { blendPart } from '../../webgl/blend.js'
import { glslLayer, SHARE } from '../../webgl/layer-class.js'
import type { ShaderPart } from '../../webgl/part.js'
import { chunk } from '../../webgl/patch.js'
import { spaceParts } from '../../webgl/space.js'
import { normalParts, viewSpacePart } from '../../webgl/view-space.js'
import { iridescentDefinition } from './definition.js'
import { MOST_COLORS } from './parameters.js'

const triplanar = 'iridescentTriplanar($scales, $wraps, $transform, $at, $facing, $lean)'
const texels = { triplanar, uv: `RN_HAS_UV ? iridescentFlat($scales, $wraps, $transform, $at, $lean) : ${triplanar}` }

/** Indexing a constant array copies it for each pixel. This sum of slopes ends, at compile time, at the palette's length. */
function bakedStops(): string {
  let lines = 'float $along = iridescentEased($count, $rnMask); vec3 $stop = $stops[0];'
  for (let at = 0; at < MOST_COLORS; at++)
    lines += `if ($count > ${at}.0) $stop += (($count > ${at + 1}.0 ? $stops[${(at + 1) % MOST_COLORS}] : $stops[0]) - $stops[${at}]) * saturate($along - ${at}.0);`
  return lines
}

const liveStops = `
  float $along = iridescentEased($count, $rnMask), $from = min(floor($along), $count - 1.0);
  vec3 $stop = mix($stops[int($from)], $stops[int($from + 1.0 < $count ? $from + 1.0 : 0.0)], $along - $from);`

/** The map isn't read while none of it shows. */
const skipsMap: ShaderPart = {
  fragmentHead: `
    vec4 $fetch(sampler2D map, vec2 at, float bias) { return texture(map, at, bias); }
    vec4 $fetch(sampler2D map, vec2 at) { return $hidesMap ? vec4(1.0) : texture(map, at); }`,
  wrapChunk: ({ insert }, prefix) =>
    insert(
      chunk('map_fragment'),
      `#undef texture2D\n#define texture2D ${prefix}fetch`,
      '#undef texture2D\n#define texture2D texture',
    ),
}

/** A skin of scales whose colours run round a loop with the angle to the eye. After Phish Chiang. */
export class IridescentLayer extends glslLayer(iridescentDefinition, {
  glsl: ({ projection, normalMode, scaleMap, blend, bake }) => [
    ...spaceParts(projection === 'uv' ? 'uv' : 'object'),
    ...normalParts,
    viewSpacePart,
    blend === 'normal' ? skipsMap : blendPart,
    {
      vertexHead: 'varying vec3 $facing;',
      varyings: '$facing = mat3($toOwner) * normal;',
      fragmentHead: 'varying vec3 $facing;',
    },
    {
      fragmentHead: iridescent,
      color: `
        const bool $wraps = ${!scaleMap};
        mat3 $transform = ${scaleMap ? '$scaleTransform' : 'mat3(1.0)'};
        vec3 $at = $place * $repeat, $lean, $texel = ${texels[projection]};
        vec3 $bumped = iridescentBump(rn_normal, rn_point, $at, $lean * $relief, mix(1.0, $texel.z * 2.0 - 1.0, saturate($relief)));
        $rnMask = iridescentPosition($normalMode, rn_normal, $bumped, rn_toEye, mat3(viewMatrix), $texel, $relief, $bands, $power, $offset);
        float $share = ${SHARE};
        ${bake ? bakedStops() : liveStops}
        vec3 $color = sRGBTransferEOTF(vec4($stop, 1.0)).rgb * iridescentRim(rn_normal, rn_toEye, $rim);
        diffuseColor.rgb = mix(diffuseColor.rgb, ${blend === 'normal' ? '$color' : 'rn_blend($blend, diffuseColor.rgb, $color)'}, $share);
        rn_unlit = mix(rn_unlit, $unlit, $share);
        rn_glow = rn_glow * vec3(1.0 - $share) + $color * vec3($excess * $share);
        ${normalMode === 'multiply' ? '' : '#ifdef RN_NORMALS\nnormal = mix(normal, $bumped, $share);\nnormal *= inversesqrt(dot(normal, normal) + 1e-30);\n#endif'}`,
    },
  ],
}) {}
