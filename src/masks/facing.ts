import { Vector4 } from 'three'
import edge from '../../shaders/lib/edge.glsl'
import shader from '../../shaders/facing-mask.glsl'
import { describeMask, param } from '../authoring.js'

const vector = new Vector4()

/** 1 where the surface faces a direction, or the eye. */
export const facingMask = describeMask({
  name: 'Facing',
  parameters: {
    /** In the world. Unset: towards the eye. */
    direction: param.optional(param.vector(0, 1, 0)),
    /** How far the surface may turn away from it, in radians. */
    angle: param.number(1, 0, Math.PI),
    /** The width of its edge, in radians. */
    softness: param.number(0.3, 0, Math.PI),
  },
  uniforms: {
    // w is 1 for the eye, so that setting a direction compiles nothing.
    direction: [
      'vec4',
      ({ direction: way }) => (way ? vector.set(way.x, way.y, way.z, 0).normalize() : vector.set(0, 0, 0, 1)),
    ],
  },
  glsl: {
    fragmentHead: [edge, shader],
    mask: 'surface.mask = facingMask(surface.worldNormal, $direction.xyz + $direction.w * surface.toEye, $angle, $softness);',
  },
})
