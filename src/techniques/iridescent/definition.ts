import { Color, MathUtils } from 'three'
import { wrap } from '../../core/clock.js'
import { describeLayer, type Draw } from '../../core/layer.js'
import { attachOf } from '../../core/plan.js'
import { alphaHides } from '../../scene/alpha.js'
import { isStock } from '../../scene/kinds.js'
import { spaceUniforms } from '../../scene/space.js'
import { bounded } from '../../core/definition.js'
import { transformOf } from '../../core/texels.js'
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

/** Whether neither the colour nor the alpha of the material's map can show, nor matter to another layer. */
function hidesMap({ strength }: { strength: number }, draw: Draw): boolean {
  const { layer, layers, material } = draw
  const isWhole = strength >= 1 && layers[0] === layer && !layer.masks.length
  return isWhole && isStock(material) && !alphaHides(draw) && !attachOf(layers)
}

export const iridescentDefinition = /* @__PURE__ */ describeLayer({
  name: 'Iridescent',
  parameters: iridescentParameters,
  uniforms: {
    ...spaceUniforms,
    hidesMap: ['bool', hidesMap],
    stops: [`vec3[${MOST_COLORS}]`, stopsOf],
    count: ['float', ({ colors }) => colors.length],
    scales: ['sampler2D', ({ scaleMap }) => scaleMap ?? fishScales()],
    scaleTransform: ['mat3', ({ scaleMap }) => transformOf(scaleMap!)],
    repeat: ['float', ({ scaleSize }) => 1 / scaleSize],
    offset: ['float', ({ phase, time }) => wrap(wrap(phase) - wrap(time!))],
    power: /* @__PURE__ */ bounded('power', -6, 1e3),
    rim: /* @__PURE__ */ bounded('rim', -1e3, 1e3),
    // Glow up to 1 takes the place of lighting, and the rest is added.
    unlit: /* @__PURE__ */ bounded('glow'),
    excess: ['float', ({ glow }) => Math.max(glow - 1, 0)],
    strength: /* @__PURE__ */ bounded('strength'),
  },
  perMesh: () => true,
})
