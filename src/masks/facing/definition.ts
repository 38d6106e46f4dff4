import { describeMask } from '../../core/mask.js'
import { Vector4 } from 'three'
import { number, optional, vector, type Inputs, type Named } from '../../core/parameters.js'
import { ofMask } from '../../core/shared-parameters.js'

const scratch = /* @__PURE__ */ new Vector4()

const parameters = ofMask({
  /** In the world. Unset: towards the eye. */
  direction: optional(vector(0, 1, 0)),
  /** How far the surface may turn away from it, in radians. */
  angle: number(1, 0, Math.PI),
  /** The width of its edge, in radians. */
  softness: number(0.3, 0, Math.PI),
})

export type FacingMaskParameters = Named<typeof parameters>

export const facingMaskDefinition = /* @__PURE__ */ describeMask({
  name: 'Facing',
  parameters: parameters as FacingMaskParameters,
  uniforms: {
    // w is 1 for the eye, so that setting a direction compiles nothing.
    direction: [
      'vec4',
      ({ direction: way }) => (way ? scratch.set(way.x, way.y, way.z, 0).normalize() : scratch.set(0, 0, 0, 1)),
    ],
  },
})

export type FacingMaskOptions = Inputs<FacingMaskParameters>
