import { bounded } from '../../core/definition.js'
import { describeLayer, type LayerOptions } from '../../core/layer.js'
import { color, number, type Named, type Parameter } from '../../core/parameters.js'
import { ofLayer, still } from '../../core/shared-parameters.js'

const share = number(0, 0, 1)
const shareOrFlag: Parameter<number | boolean, number> = {
  ...share,
  parse: (input) => share.parse(typeof input === 'boolean' ? +input : input),
}

const parameters = ofLayer(
  still({
    /** The light that it adds. */
    color: color('#cfc4ad'),
    /** How far in from the outline it reaches, as the cosine of the angle to the eye. 1 reaches the middle. */
    width: number(0.4, 0, 1),
    /** How much of its width it fades over. 0 is crisp and antialiased. */
    softness: number(0.25, 0, 1),
    /** 0 goes all round. 1, or `true`, keeps it to where a lamp shines. */
    lightSide: shareOrFlag,
    /** Adds the colour this many times more, so that it blooms. */
    glow: number(0, 0, 8),
  }),
)

export type RimParameters = Named<typeof parameters>

export const rimDefinition = /* @__PURE__ */ describeLayer({
  name: 'Rim',
  parameters: parameters as RimParameters,
  lacks: (material) => ('isSpriteMaterial' in material ? 'side that turns away from the eye' : undefined),
  uniforms: {
    softness: /* @__PURE__ */ bounded('softness'),
    lightSide: /* @__PURE__ */ bounded('lightSide'),
    glow: /* @__PURE__ */ bounded('glow', 0, Infinity),
  },
})

export type RimOptions = LayerOptions<RimParameters>
