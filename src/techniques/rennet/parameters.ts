import { param } from '../../authoring.js'

/** Those of both the layer and the effect. */
export const parameters = {
  /** The colour around which others curdle. Unset: the map's most common colour, or mid-grey if there is none to read. */
  center: param.optional(param.color('gray')),
  /** How far from `center` a colour may lie and still curdle, in linear RGB. */
  minDist: param.number(0.12, 0, 1.5),
  /** How hard colours are pushed. At 0.1 they just reach their goal; above that they overshoot. */
  scale: param.number(0.5, 0, 5),
  /** The goal: 0 is the colour's own hue at full strength, 1 is `top` or `bottom`. */
  mixy: param.number(0.7, 0, 1),
  /** Where colours brighter than `colFlip` go. */
  top: param.color('#1980cc'),
  /** Where colours darker than `colFlip` go. */
  bottom: param.color('#e68033'),
  /** The brightness that parts `bottom` from `top`. Unset: that of `center`, so that both appear. */
  colFlip: param.optional(param.number(0.5, 0, 1)),
  /** Feathers the edges at `minDist` and `colFlip`, as a share of `minDist`. */
  softness: param.number(0.2, 0, 1),
  /** How much light the curdled colour emits. */
  glow: param.number(0, 0, 8),
  /** `minDist` swells and shrinks by this share, once per unit of time. */
  pulse: param.number(0, 0, 1),
  /** Caps each channel of the result at 1. */
  clamp: param.flag(true),
  /** How brightness is measured: the mean of the channels, or Rec. 709 luminance. */
  brightness: param.mode('average', 'luminance'),
  /** `'sphere'` scales a hue to length 1, which dulls bright cyan, magenta and yellow. `'preserve'` never darkens. */
  saturation: param.mode('sphere', 'preserve'),
}

/** Declaration files refer to this name. Without one, they would spell the props out again and drop their hover text. */
export type RennetParameters = Pick<typeof parameters, keyof typeof parameters>

export const panel = { main: ['center', 'minDist', 'scale', 'top', 'bottom', 'glow'] } as const

/** The formula and values that Zoë Sparks published. It blows out on purpose. */
export const original = {
  top: 'rgb(10%, 50%, 80%)',
  bottom: 'rgb(90%, 50%, 20%)',
  colFlip: 0.5,
  minDist: 0.2,
  scale: 5,
  mixy: 0.5,
  clamp: false,
  softness: 0,
}
