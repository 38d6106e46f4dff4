import { MathUtils, Vector4 } from 'three'
import { alphaHides, oozes } from '../../scene/alpha.js'
import { describeLayer, type Draw } from '../../core/layer.js'
import { driftAt } from '../../core/noise/drift.js'
import { noiseTile } from '../../core/noise/tile.js'
import { bounded } from '../../core/definition.js'
import { breatheParameters } from './parameters.js'

const corners = /* @__PURE__ */ new Vector4()

const UV_NAMES = ['uv', 'uv1', 'uv2', 'uv3']

/** The part of an atlas that a map's transform picks, as its two corners. For any other map, an empty one. */
function windowOf(_: unknown, { material: { map }, mesh }: Draw): Vector4 {
  const { 0: width, 1: shearY, 3: shearX, 4: height, 6: x, 7: y } = map!.matrix.elements
  // UVs that are stored as integers need the transform to unpack them, so there it picks nothing.
  const packed = !(mesh.geometry.attributes[UV_NAMES[map!.channel]]?.array instanceof Float32Array)
  if (packed || shearX || shearY || Math.abs(width * height) >= 1) return corners.set(1, 1, 0, 0)
  return corners.set(Math.min(x, x + width), Math.min(y, y + height), Math.max(x, x + width), Math.max(y, y + height))
}

export const breatheDefinition = /* @__PURE__ */ describeLayer({
  name: 'Breathe',
  parameters: breatheParameters,
  uniforms: {
    tile: ['sampler2D', () => noiseTile()],
    drift: ['vec4', driftAt],
    window: ['vec4', windowOf],
    leastAlpha: ['float', (_, draw) => (alphaHides(draw) ? 0 : 1)],
    ooze: ['float', (self, draw) => (oozes(self, draw) ? MathUtils.clamp(self.strength, 0, 1) : 0)],
    cellSize: /* @__PURE__ */ bounded('cellSize', 1e-3, Infinity),
    strength: /* @__PURE__ */ bounded('strength'),
  },
  lacks: ({ map }) => (map ? undefined : 'map'),
  moves: ({ amount }) => amount !== 0,
})
