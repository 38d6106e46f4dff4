import { maskEdge } from '../../webgpu/lib/edge.js'
import { pick } from '../../webgpu/lib/math.js'
import { tslMask } from '../../webgpu/define.js'
import { sphereMaskDefinition } from './definition.js'

/** 1 within a radius of a point, an object or a ref. */
export class SphereMask extends tslMask(sphereMaskDefinition, (surface, $) => {
  const inside = $.radius.sub(surface.place.distance($.center))
  surface.mask = pick($.radius.greaterThan(0), maskEdge(inside, $.softness.mul($.radius)), 0)
}) {}
