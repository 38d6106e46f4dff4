import { describeMask } from '../../core/mask.js'
import { color, number, type Inputs } from '../../core/parameters.js'
import { ofMask } from '../../core/shared-parameters.js'

export const colorMaskDefinition = /* @__PURE__ */ describeMask({
  name: 'Color',
  parameters: ofMask({
    /** The colour to find, with all its lighter and darker shades. */
    color: color('#00ff00'),
    /** How far the hue and saturation may stray. At 1, red takes in yellow. */
    tolerance: number(0.25, 0, 1),
    /** The width of its edge, as a share of the tolerance. */
    softness: number(0.5, 0, 2),
  }),
  uniforms: {},
})

export type ColorMaskOptions = Inputs<typeof colorMaskDefinition.parameters>
