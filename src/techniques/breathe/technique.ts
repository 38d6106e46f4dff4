import { Vector4 } from 'three'
import { describeLayer, type Draw } from '../../core/layer.js'
import { driftAt } from '../../core/noise/drift.js'
import { noiseTile } from '../../core/noise/tile.js'
import { bounded } from '../../core/technique.js'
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

export const breatheTechnique = /* @__PURE__ */ describeLayer({
  name: 'Breathe',
  parameters: breatheParameters,
  uniforms: {
    tile: ['sampler2D', () => noiseTile()],
    drift: ['vec4', driftAt],
    window: ['vec4', windowOf],
    cellSize: /* @__PURE__ */ bounded('cellSize', 1e-3, Infinity),
    strength: /* @__PURE__ */ bounded('strength'),
  },
  moves: ({ amount }) => amount !== 0,
})
