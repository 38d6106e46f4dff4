import { flag, mode, number, type Inputs, type Named } from '../../core/parameters.js'
import { ofEffect, still } from '../../core/shared-parameters.js'

const parameters = ofEffect(
  still({
    /** `'dabs'` paints overlapping ellipses. `'dilate'`, the original, takes the brightest of seven samples. */
    mode: mode('dabs', 'dilate'),
    /** The size of a stroke. Dabs lie about 0.25% of the frame's height apart per unit. */
    strokeSize: number(6, 0, 32),
    /** Anything closer than this, in world units, is left crisp. */
    near: number(6, 0, 60),
    /** The paint is complete at `1 / depthMaskBase` beyond `near`. */
    depthMaskBase: number(0.08, 0, 2),
    /** The exponent of the mask. Below 1 the paint sets in early, above 1 late. */
    depthMaskIntensity: number(0.8, -8, 8),
    /** How much the background is painted. */
    sky: number(1, 0, 1),
    /** The direction of the dabs, in radians from the horizontal. */
    angle: number(0.35, -1.6, 1.6),
    /** A dab's length over its width, from 1 to 8. */
    elongation: number(1.8, 1, 4),
    /** How much each dab's colour strays. */
    colorJitter: number(0.12, 0, 0.6),
    /** Keeps the strokes of `'dilate'` round on a wide frame. Dabs always keep their shape. */
    aspectCorrect: flag(true),
    /** Keeps near colours out of the distance, and the distance's off thin things in front of it. */
    protectEdges: flag(true),
  }),
)

export type PointillismParameters = Named<typeof parameters>
export const pointillismParameters: PointillismParameters = parameters

export type PointillismOptions = Inputs<PointillismParameters>
