import type { LayerOptions } from '../../core/layer.js'
import { alphaMode } from '../../scene/alpha.js'
import { mode, number, type Named } from '../../core/parameters.js'
import { ofLayer, animated } from '../../core/shared-parameters.js'

const parameters = ofLayer(
  animated({
    /** `'color'` sharpens the edges between colours, and alpha too. `'alpha'` is cheaper, for text and icons. */
    source: mode('color', 'alpha'),
    /** The size of a noise cell, in the map's texels. */
    cellSize: number(2, 0.5, 8),
    /** How far edges wander. Near 1, letters shred. */
    amount: number(0.3, 0, 1),
    /** Where an edge is cut. Lower makes dark or opaque strokes bolder. */
    threshold: number(0.45, 0, 1),
    /** `'ooze'` cuts the map's alpha, and `'keep'` leaves it as it is. `'auto'` keeps a glTF's, and cuts any other. */
    alpha: alphaMode,
  }),
)

export type BreatheParameters = Named<typeof parameters>
export const breatheParameters: BreatheParameters = parameters

export type BreatheOptions = LayerOptions<BreatheParameters>
