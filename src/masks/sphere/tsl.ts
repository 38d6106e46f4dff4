import { maskEdge } from '../../webgpu/lib/edge.js'
import { pick } from '../../webgpu/lib/math.js'
import { placeIn } from '../place-tsl.js'
import { tslMask } from '../../webgpu/define.js'
import { sphereMaskDefinition } from './definition.js'

/** 1 within a radius of a point, an object or a ref. */
export class SphereMask extends tslMask(sphereMaskDefinition, (surface, $, { space }) => {
  const inside = $.radius.sub(placeIn(space, surface).distance($.center))
  surface.mask = pick($.radius.greaterThan(0), maskEdge(inside, $.softness.mul($.radius)), 0)
}) {}
