import { describeMask } from '../../core/mask.js'
import { Vector3 } from 'three'
import { number, type Inputs, type Named } from '../../core/parameters.js'
import { ofMask } from '../../core/shared-parameters.js'
import { maskSpace, placeOf, point } from '../place.js'

/** Where the sphere waits while its ref is empty. */
const FAR = /* @__PURE__ */ new Vector3(1e9, 1e9, 1e9)

const parameters = ofMask({
  /** Its middle: a point, or an object or a ref that it follows. */
  center: point(),
  /** In the units of `space`. */
  radius: number(1, 0, 5),
  /** What it is placed in. The unit of `'model'` is the model's height, and that of `'screen'` the frame's. */
  space: maskSpace,
  /** The width of its edge, as a share of the radius. */
  softness: number(0.25, 0, 2),
})

export type SphereMaskParameters = Named<typeof parameters>

export const sphereMaskDefinition = /* @__PURE__ */ describeMask({
  name: 'Sphere',
  parameters: parameters as SphereMaskParameters,
  uniforms: { center: ['vec3', ({ center, space }, draw) => placeOf(center, space, draw) ?? FAR] },
})

export type SphereMaskOptions = Inputs<SphereMaskParameters>
