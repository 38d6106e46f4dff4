import edge from '../../../shaders/lib/edge.glsl'
import facingMask from '../../../shaders/facing-mask.glsl'
import { glslMask } from '../../webgl/define.js'
import { facingMaskDefinition } from './definition.js'

/** 1 where the surface faces a direction, or the eye. */
export class FacingMask extends glslMask(facingMaskDefinition, () => ({
  heads: [edge, facingMask],
  mask: 'surface.mask = facingMask(surface.worldNormal, $direction.xyz + $direction.w * surface.toEye, $angle, $softness);',
})) {}
