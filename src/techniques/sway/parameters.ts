import type { LayerOptions } from '../../core/layer.js'
import { mode, number, optional, vector, type Inputs, type Parameter, type Named } from '../../core/parameters.js'
import { ofLayer, animated, clocked } from '../../core/shared-parameters.js'
import { isTarget, type Target } from '../../core/target.js'

/** shaders/sway.glsl has room for this many. */
export const MOST_PUSHERS = 8

const objects: Parameter<readonly Target[], readonly Target[]> = {
  kind: 'objects',
  default: [],
  accepts: `a list of up to ${MOST_PUSHERS} objects, or refs to them`,
  parse: (input) =>
    Array.isArray(input) && input.length <= MOST_PUSHERS && input.every(isTarget) ? [...input] : undefined,
}

const SPEED = 2

const weather = {
  /** The way that the wind blows: in the world for `'bend'`, in the mesh's own space for `'shear'`. */
  direction: vector(1, 0, 0),
  /** How much slow gusts take over from the even swing. They lean plants downwind. */
  gust: number(0.6, 0, 1),
}

const wind = clocked(weather, SPEED)

export type WindParameters = Named<typeof wind>
export const windParameters: WindParameters = wind

const layer = ofLayer(
  animated(
    {
      /** `'bend'` is an arc that keeps its length. `'shear'`, the original, slides everything above `root`. */
      mode: mode('bend', 'shear'),
      /** How far the tip travels: in the world for `'bend'`, in the mesh's own space for `'shear'`. */
      amplitude: number(0.2, 0, 2),
      ...weather,
      /** The local y at which bending starts. Unset: the bottom of the geometry, or of the whole object. */
      root: optional(number(0, -2, 2)),
      /** The local length over which it bends. Unset: up to the top. */
      height: optional(number(1, 0.05, 8)),
      /** The curve's exponent, from 1 to 16. 1 hinges at the root, 2 is an even arc, more bends only the top. */
      stiffness: number(2, 1, 6),
      /** The length of the wave that crosses the field, in world units. 0 moves everything together. */
      wavelength: number(4, 0, 30),
      /** How much each plant quivers and strays from its neighbours. */
      flutter: number(0.4, 0, 1),
      /** Up to 8 objects, or refs to them, that part the plants in `'bend'`. */
      pushers: objects,
      /** How far from a pusher plants give way, in world units. */
      pushRadius: number(1, 0, 5),
    },
    SPEED,
  ),
)

export type SwayParameters = Named<typeof layer>
export const swayParameters: SwayParameters = layer

export type SwayOptions = LayerOptions<SwayParameters>
export type WindOptions = Inputs<WindParameters>
