import { Vector4 } from 'three'
import breathe from '../../../shaders/breathe.glsl'
import ink from '../../../shaders/lib/ink.glsl'
import { defineLayer, type Draw } from '../../core/layer.js'
import { driftAt } from '../../core/noise/drift.js'
import { noiseTile } from '../../core/noise/tile.js'
import { needsDecoding } from '../../core/texels.js'
import { breatheParameters } from './parameters.js'

const corners = /* @__PURE__ */ new Vector4()

/** The part of an atlas that `offset` and `repeat` pick, as its two corners. For any other map, an empty one. */
function windowOf(_: unknown, { material: { map } }: Draw): Vector4 {
  const { repeat, matrix, rotation } = map!
  if (rotation !== 0 || Math.abs(repeat.x * repeat.y) >= 1) return corners.set(1, 1, 0, 0)
  const { 6: x, 7: y } = matrix.elements
  return corners.set(
    Math.min(x, x + repeat.x),
    Math.min(y, y + repeat.y),
    Math.max(x, x + repeat.x),
    Math.max(y, y + repeat.y),
  )
}

/** Gives a magnified map crisp, living edges in place of blur. After Greg Lobanov. */
export class BreatheLayer extends defineLayer({
  name: 'Breathe',
  parameters: breatheParameters,
  uniforms: {
    tile: ['sampler2D', () => noiseTile()],
    drift: ['vec4', driftAt],
    window: ['vec4', windowOf],
    encoded: ['bool', (_, { material }) => needsDecoding(material.map!)],
  },
  moves: ({ amount }) => amount !== 0,
  shader: () => [
    { fragmentHead: ink },
    {
      fragmentHead: breathe,
      // Alpha becomes coverage, so that it cuts an opaque material too.
      sample: `
        vec4 $crisp = breathe(map, vMapUv, rn_texel, $window, $encoded, $source, $tile, $drift, $cellSize, $amount,
          $threshold, $mask);
        rn_coverage *= mix(1.0, $crisp.a, saturate($strength));
        rn_texel = mix(rn_texel, vec4($crisp.rgb, 1.0), saturate($strength));`,
    },
  ],
}) {}
