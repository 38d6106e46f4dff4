import { Color, MathUtils } from 'three'
import iridescent from '../../../shaders/iridescent.glsl'
import { wrap } from '../../core/clock.js'
import { defineLayer } from '../../core/layer.js'
import { spaceParts, spaceUniforms } from '../../core/space.js'
import { surfacePart } from '../../core/surface.js'
import { iridescentParameters, MOST_COLORS } from './parameters.js'
import { fishScales } from './scale-map.js'

const stops = /* @__PURE__ */ new Float32Array(3 * MOST_COLORS)
const stop = /* @__PURE__ */ new Color()

function stopsOf({ colors }: { colors: Color[] }): Float32Array {
  for (let index = 0; index < colors.length; index++)
    stop
      .copy(colors[index])
      .convertLinearToSRGB()
      .toArray(stops, 3 * index)
  for (let index = 0; index < stops.length; index++) stops[index] = MathUtils.clamp(stops[index], 0, 16)
  return stops
}

const triplanar = 'iridescentTriplanar($scales, $at, rn_directionOr($facing, rn_faceNormal($place)), $lean)'
const texels = { triplanar, uv: `$hasUv ? iridescentFlat($scales, $at, $lean) : ${triplanar}` }

/** A skin of scales whose colours run round a loop with the angle to the eye. After Phish Chiang. */
export class IridescentLayer extends defineLayer({
  name: 'Iridescent',
  parameters: iridescentParameters,
  uniforms: {
    ...spaceUniforms,
    stops: [`vec3[${MOST_COLORS}]`, stopsOf],
    count: ['float', ({ colors }) => colors.length],
    scales: ['sampler2D', ({ scaleMap }) => scaleMap ?? fishScales()],
    repeat: ['float', ({ scaleSize }) => 1 / scaleSize],
    offset: ['float', ({ phase, time }) => wrap(wrap(phase) - wrap(time!))],
  },
  perMesh: () => true,
  shader: ({ projection, normalMode }) => [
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
        vec3 $at = $place * $repeat, $lean, $texel = ${texels[projection]};
        vec3 $bumped = iridescentBump(rn_normal, rn_view.xyz, $place, $lean * $relief, mix(1.0, $texel.z * 2.0 - 1.0, saturate($relief)));
        $mask = iridescentPosition($normalMode, rn_normal, $bumped, rn_toEye, mat3(viewMatrix), $texel, $relief, $bands, $power, $offset);
        vec3 $color = iridescentLoop($stops, $count, $mask) * iridescentRim(rn_normal, rn_toEye, $rim);
        float $share = saturate($strength);
        diffuseColor.rgb = mix(diffuseColor.rgb, $color, $share);
        rn_unlit = mix(rn_unlit, saturate($glow), $share);
        rn_glow = mix(rn_glow, $color * max($glow - 1.0, 0.0), $share);
        ${normalMode === 'multiply' ? '' : '#ifdef RN_NORMALS\nnormal = rn_directionOr(mix(normal, $bumped, $share), normal);\n#endif'}`,
    },
  ],
}) {}
