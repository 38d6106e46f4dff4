import edge from '../../../shaders/lib/edge.glsl'
import sphereMask from '../../../shaders/sphere-mask.glsl'
import { glslMask } from '../../webgl/define.js'
import { sphereMaskDefinition } from './definition.js'

/** 1 within a radius of a point, an object or a ref. */
export class SphereMask extends glslMask(sphereMaskDefinition, () => ({
  heads: [edge, sphereMask],
  mask: `surface.mask = sphereMask(surface.place, $center, $radius, $softness);`,
})) {}
