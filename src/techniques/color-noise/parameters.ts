import type { LayerOptions } from '../../core/layer.js'
import { mode, number, type Named } from '../../core/parameters.js'
import { ofColorLayer, still } from '../../core/shared-parameters.js'

const parameters = ofColorLayer(
  still({
    /** Patches per unit of space. */
    cells: number(4, 0.1, 40),
    /** What the pattern sticks to. The unit of `'model'` is the model's height. `'world'` varies instances. */
    space: mode('object', 'world', 'uv', 'screen', 'model'),
    /** How far the hue turns each way, in radians. */
    hue: number(0.3, 0, 1.5),
    /** How much lighter and darker patches get, as a share. */
    value: number(0.25, 0, 1),
    /** Picks another pattern. */
    seed: number(0, 0, 100),
  }),
)

export type ColorNoiseParameters = Named<typeof parameters>
export const colorNoiseParameters: ColorNoiseParameters = parameters

export type ColorNoiseOptions = LayerOptions<ColorNoiseParameters>
