import { maskEdge } from '../../webgpu/lib/edge.js'
import { tslMask } from '../../webgpu/define.js'
import { planeMaskDefinition } from './definition.js'

/** 1 on the side of a plane that `direction` points to. */
export class PlaneMask extends tslMask(planeMaskDefinition, (surface, $) => {
  surface.mask = maskEdge(surface.place.sub($.origin).dot($.direction), $.softness)
}) {}
