import type { LayerOptions } from '../../core/layer.js'
import { palette } from '../../core/palette.js'
import { mode, number, texture, type Named } from '../../core/parameters.js'
import { ofColorLayer, animated } from '../../core/shared-parameters.js'

/** shaders/iridescent.glsl has room for this many. */
export const MOST_COLORS = 16

const parameters = ofColorLayer(
  animated(
    {
      /** The loop of 2 to 16 colours. One unit of time takes it round once. */
      colors: palette(['#14286e', '#0fb5c9', '#b8f5d0', '#ffb347', '#d6308c'], MOST_COLORS),
      /** How often the loop repeats between facing the eye and the outline. */
      bands: number(1, 0, 6),
      /** Above 1 crowds the bands towards the outline, below 1 towards the middle. */
      power: number(1, 0.2, 4),
      /** Moves the loop on, in cycles. */
      phase: number(0, 0, 1),
      /** `'tilt'` shifts the loop across each scale, `'perturb'` is true normal mapping, `'multiply'` is the original. */
      normalMode: mode('tilt', 'perturb', 'multiply'),
      /** A tiling normal map. Unset: fish scales, four across. */
      scaleMap: texture(),
      /** The width of one repeat of `scaleMap`, in the units of `space` or in UVs. */
      scaleSize: number(0.7, 0.05, 3),
      /** The unit of a triplanar `scaleSize`: the object's own, or with `'model'` its height. */
      space: mode('object', 'model'),
      /** How much the scales show. 0 is smooth. */
      relief: number(1, 0, 2),
      /** `'triplanar'` needs no UVs and has no seam. `'uv'` follows the mesh's own, if it has any. */
      projection: mode('triplanar', 'uv'),
      /** Darkens what faces the eye, and brightens the outline. */
      rim: number(0.25, 0, 1),
      /** The share of the colour that is emitted instead of lit. */
      glow: number(0.55, 0, 2),
    },
    0.3,
  ),
)

export type IridescentParameters = Named<typeof parameters>
export const iridescentParameters: IridescentParameters = parameters

export type IridescentOptions = LayerOptions<IridescentParameters>
