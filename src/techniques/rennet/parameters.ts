import type { LayerOptions } from '../../core/layer.js'
import { color, flag, mode, number, optional, type Named } from '../../core/parameters.js'
import { animated, ofColorLayer } from '../../core/shared-parameters.js'

const parameters = animated({
  /** The colour around which others curdle. Unset: the map's most common colour, or mid-grey if there is none to read. */
  center: optional(color('gray')),
  /** How far from `center` a colour may lie and still curdle, in linear RGB. */
  minDist: number(0.12, 0, 1.5),
  /** How hard colours are pushed. At 0.1 they just reach their goal; above that they overshoot. */
  scale: number(0.5, 0, 5),
  /** The goal: 0 is the colour's own hue at full strength, 1 is `top` or `bottom`. */
  mixy: number(0.7, 0, 1),
  /** Where colours brighter than `colFlip` go. */
  top: color('#1980cc'),
  /** Where colours darker than `colFlip` go. */
  bottom: color('#e68033'),
  /** The brightness that parts `bottom` from `top`. Unset: that of `center`, so that both appear. */
  colFlip: optional(number(0.5, 0, 1)),
  /** Feathers the edges at `minDist` and `colFlip`, as a share of `minDist`. */
  softness: number(0.2, 0, 1),
  /** How much light the curdled colour emits. */
  glow: number(0, 0, 8),
  /** `minDist` swells and shrinks by this share, once per unit of time. */
  pulse: number(0, 0, 1),
  /** Caps each channel of the result at 1. */
  clamp: flag(true),
  /** How brightness is measured: the mean of the channels, or Rec. 709 luminance. */
  brightness: mode('average', 'luminance'),
  /** `'sphere'` scales a hue to length 1, which dulls bright cyan, magenta and yellow. `'preserve'` never darkens. */
  saturation: mode('sphere', 'preserve'),
})

export type RennetParameters = Named<typeof parameters>
export const common: RennetParameters = parameters

export const rennetParameters = /* @__PURE__ */ ofColorLayer(common)

export type RennetOptions = LayerOptions<typeof rennetParameters>
