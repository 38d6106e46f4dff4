import edge from '../../../shaders/lib/edge.glsl'
import sphereMask from '../../../shaders/sphere-mask.glsl'
import { placeIn } from '../place.js'
import { glslMask } from '../../webgl/define.js'
import { sphereMaskDefinition } from './definition.js'

/** 1 within a radius of a point, an object or a ref. */
export class SphereMask extends glslMask(sphereMaskDefinition, ({ space }) => ({
  heads: [edge, sphereMask],
  mask: `surface.mask = sphereMask(${placeIn(space)}, $center, $radius, $softness);`,
})) {}
