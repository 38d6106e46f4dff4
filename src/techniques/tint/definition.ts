import { bounded } from '../../core/definition.js'
import { describeLayer, type LayerOptions } from '../../core/layer.js'
import { color, number, type Named } from '../../core/parameters.js'
import { ofColorLayer, still } from '../../core/shared-parameters.js'

const parameters = ofColorLayer(
  still({
    /** The colour that it lays on. */
    color: color('white'),
    /** The share of the colour that is emitted instead of lit. 1 is flat and unlit, and more blooms. */
    glow: number(0, 0, 4),
  }),
)

export type TintParameters = Named<typeof parameters>

export const tintDefinition = /* @__PURE__ */ describeLayer({
  name: 'Tint',
  parameters: parameters as TintParameters,
  uniforms: {
    // Glow up to 1 takes the place of lighting, and the rest is added.
    unlit: /* @__PURE__ */ bounded('glow'),
    excess: ['float', ({ glow }) => Math.max(glow - 1, 0)],
    strength: /* @__PURE__ */ bounded('strength'),
  },
})

export type TintOptions = LayerOptions<TintParameters>
