import { describeMask } from '../../core/mask.js'
import { Vector3 } from 'three'
import { number, vector, type Inputs, type Named } from '../../core/parameters.js'
import { ofMask } from '../../core/shared-parameters.js'
import { maskSpace, placeOf, point } from '../place.js'

const scratch = /* @__PURE__ */ new Vector3()

const parameters = ofMask({
  /** A point on the plane, or an object or a ref that it follows. */
  origin: point(),
  /** Points to the side that is 1. */
  direction: vector(0, 1, 0),
  /** What it is placed in. The unit of `'model'` is the model's height, and that of `'screen'` the frame's. */
  space: maskSpace,
  /** The width of its edge, in the units of `space`. */
  softness: number(0.1, 0, 2),
})

export type PlaneMaskParameters = Named<typeof parameters>

export const planeMaskDefinition = /* @__PURE__ */ describeMask({
  name: 'Plane',
  parameters: parameters as PlaneMaskParameters,
  uniforms: {
    origin: ['vec3', ({ origin, space }, draw) => placeOf(origin, space, draw) ?? scratch.setScalar(0)],
    direction: ['vec3', ({ direction }) => scratch.copy(direction).normalize()],
  },
})

export type PlaneMaskOptions = Inputs<PlaneMaskParameters>
