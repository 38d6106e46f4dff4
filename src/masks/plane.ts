import { Vector3 } from 'three'
import edge from '../../shaders/lib/edge.glsl'
import shader from '../../shaders/plane-mask.glsl'
import { describeMask, param } from '../authoring.js'

const vector = new Vector3()

/** 1 on the side of a plane that `direction` points to. */
export const planeMask = describeMask({
  name: 'Plane',
  parameters: {
    /** A point on the plane, or an object or a ref that it follows. */
    origin: param.target(),
    /** Points to the side that is 1. */
    direction: param.vector(0, 1, 0),
    /** What it is placed in. The unit of `'model'` is the model's height, and that of `'screen'` the frame's. */
    space: param.mode('world', 'object', 'model', 'screen'),
    /** The width of its edge, in the units of `space`. */
    softness: param.number(0.1, 0, 2),
  },
  uniforms: { direction: ['vec3', ({ direction }) => vector.copy(direction).normalize()] },
  glsl: {
    fragmentHead: [edge, shader],
    mask: 'surface.mask = planeMask(surface.place, $origin, $direction, $softness);',
  },
})
