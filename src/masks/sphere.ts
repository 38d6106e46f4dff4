import edge from '../../shaders/lib/edge.glsl'
import shader from '../../shaders/sphere-mask.glsl'
import { describeMask, param } from '../authoring.js'

/** 1 within a radius of a point, an object or a ref. */
export const sphereMask = describeMask({
  name: 'Sphere',
  parameters: {
    /** Its middle: a point, or an object or a ref that it follows. */
    center: param.target(),
    /** In the units of `space`. */
    radius: param.number(1, 0, 5),
    /** What it is placed in. The unit of `'model'` is the model's height, and that of `'screen'` the frame's. */
    space: param.mode('world', 'object', 'model', 'screen'),
    /** The width of its edge, as a share of the radius. */
    softness: param.number(0.25, 0, 2),
  },
  glsl: {
    fragmentHead: [edge, shader],
    mask: 'surface.mask = sphereMask(surface.place, $center, $center.isSet ? $radius : 0.0, $softness);',
  },
})
