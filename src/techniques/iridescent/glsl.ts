import iridescent from '../../../shaders/iridescent.glsl'
import { blendPart } from '../../webgl/blend.js'
import { glslLayer, SHARE } from '../../webgl/layer-class.js'
import { spaceParts } from '../../webgl/space.js'
import { normalParts, viewSpacePart } from '../../webgl/view-space.js'
import { iridescentDefinition } from './definition.js'
import { MOST_COLORS } from './parameters.js'

const triplanar = 'iridescentTriplanar($scales, $wraps, $transform, $at, $facing, $lean)'
const texels = { triplanar, uv: `$hasUv ? iridescentFlat($scales, $wraps, $transform, $at, $lean) : ${triplanar}` }

/** Indexing a constant array copies it for each pixel. A chain of choices ends, at compile time, at the palette's length. */
function chosenStops(): string {
  let lines = 'vec3 $from = $stops[0], $to = $stops[1];'
  for (let at = 1; at < MOST_COLORS; at++)
    lines += `if ($count > ${at}.0) { if ($between.x == ${at}) { $from = $stops[${at}]; $to = $count > ${at + 1}.0 ? $stops[${(at + 1) % MOST_COLORS}] : $stops[0]; } }`
  return lines
}

/** A skin of scales whose colours run round a loop with the angle to the eye. After Phish Chiang. */
export class IridescentLayer extends glslLayer(iridescentDefinition, {
  glsl: ({ projection, normalMode, scaleMap, blend, bake }) => [
    ...spaceParts(projection === 'uv' ? 'uv' : 'object'),
    ...normalParts,
    viewSpacePart,
    blend === 'normal' ? {} : blendPart,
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
        vec3 $bumped = iridescentBump(rn_normal, rn_view.xyz, $place, $lean * $relief, mix(1.0, $texel.z * 2.0 - 1.0, saturate($relief)));
        $rnMask = iridescentPosition($normalMode, rn_normal, $bumped, rn_toEye, mat3(viewMatrix), $texel, $relief, $bands, $power, $offset);
        float $past, $share = ${SHARE};
        ivec2 $between = iridescentStops($count, $rnMask, $past);
        ${bake ? chosenStops() : 'vec3 $from = $stops[$between.x], $to = $stops[$between.y];'}
        vec3 $color = iridescentLoop($from, $to, $past) * iridescentRim(rn_normal, rn_toEye, $rim);
        diffuseColor.rgb = mix(diffuseColor.rgb, ${blend === 'normal' ? '$color' : 'rn_blend($blend, diffuseColor.rgb, $color)'}, $share);
        rn_unlit = mix(rn_unlit, $unlit, $share);
        rn_glow = mix(rn_glow, $color * $excess, $share);
        ${normalMode === 'multiply' ? '' : '#ifdef RN_NORMALS\nnormal = rn_directionOr(mix(normal, $bumped, $share), normal);\n#endif'}`,
    },
  ],
}) {}
