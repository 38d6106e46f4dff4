import edge from '../../../shaders/lib/edge.glsl'
import planeMask from '../../../shaders/plane-mask.glsl'
import { glslMask } from '../../webgl/define.js'
import { planeMaskDefinition } from './definition.js'

/** 1 on the side of a plane that `direction` points to. */
export class PlaneMask extends glslMask(planeMaskDefinition, () => ({
  heads: [edge, planeMask],
  mask: `surface.mask = planeMask(surface.place, $origin, $direction, $softness);`,
})) {}
