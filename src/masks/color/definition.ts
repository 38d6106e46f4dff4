import { describeMask } from '../../core/mask.js'
import { color, number, type Inputs, type Named } from '../../core/parameters.js'
import { ofMask } from '../../core/shared-parameters.js'

const parameters = ofMask({
  /** The colour to find, with all its lighter and darker shades. */
  color: color('#00ff00'),
  /** How far the hue and saturation may stray. At 1, red takes in yellow. */
  tolerance: number(0.25, 0, 1),
  /** The width of its edge, as a share of the tolerance. */
  softness: number(0.25, 0, 2),
})

export type ColorMaskParameters = Named<typeof parameters>

export const colorMaskDefinition = /* @__PURE__ */ describeMask({
  name: 'Color',
  parameters: parameters as ColorMaskParameters,
  uniforms: {},
})

export type ColorMaskOptions = Inputs<ColorMaskParameters>
