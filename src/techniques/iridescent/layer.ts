import iridescent from '../../../shaders/iridescent.glsl'
import { defineLayer } from '../../core/webgl/define-layer.js'
import { spaceParts } from '../../core/webgl/space.js'
import { surfacePart } from '../../core/webgl/surface.js'
import { iridescentTechnique } from './technique.js'

const triplanar = 'iridescentTriplanar($scales, $wraps, $transform, $at, $facing, $lean)'
const texels = { triplanar, uv: `$hasUv ? iridescentFlat($scales, $wraps, $transform, $at, $lean) : ${triplanar}` }

/** A skin of scales whose colours run round a loop with the angle to the eye. After Phish Chiang. */
export class IridescentLayer extends defineLayer(iridescentTechnique, {
  shader: ({ projection, normalMode, scaleMap }) => [
    ...spaceParts(projection === 'uv' ? 'uv' : 'object'),
    surfacePart,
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
        $mask = iridescentPosition($normalMode, rn_normal, $bumped, rn_toEye, mat3(viewMatrix), $texel, $relief, $bands, $power, $offset);
        float $past;
        ivec2 $between = iridescentStops($count, $mask, $past);
        vec3 $color = iridescentLoop($stops[$between.x], $stops[$between.y], $past) * iridescentRim(rn_normal, rn_toEye, $rim);
        diffuseColor.rgb = mix(diffuseColor.rgb, $color, $strength);
        rn_unlit = mix(rn_unlit, $unlit, $strength);
        rn_glow = mix(rn_glow, $color * $excess, $strength);
        ${normalMode === 'multiply' ? '' : '#ifdef RN_NORMALS\nnormal = rn_directionOr(mix(normal, $bumped, $strength), normal);\n#endif'}`,
    },
  ],
}) {}
