import { maskEdge } from '../../webgpu/lib/edge.js'
import { tslMask } from '../../webgpu/define.js'
import { facingMaskDefinition } from './definition.js'

/** 1 where the surface faces a direction, or the eye. */
export class FacingMask extends tslMask(facingMaskDefinition, (surface, $) => {
  const facing = surface.worldNormal.dot($.direction.xyz.add(surface.toEye.mul($.direction.w)))
  surface.mask = maskEdge($.angle.sub(facing.clamp(-1, 1).acos()), $.softness)
}) {}
