// It follows shaders/color-mask.glsl step for step.
import { vec3 } from 'three/tsl'
import { maskEdge } from '../../webgpu/lib/edge.js'
import { largest } from '../../webgpu/lib/math.js'
import type { Vec3 } from '../../webgpu/types.js'
import { tslMask } from '../../webgpu/define.js'
import { colorMaskDefinition } from './definition.js'

function colorMaskHue(color: Vec3): Vec3 {
  const [GAMMA, DARKEST] = [2.2, 0.08]
  const seen = color.max(0).pow(vec3(1 / GAMMA))
  return seen.div(largest(seen).max(DARKEST))
}

/** 1 where the albedo is a shade of a colour. */
export class ColorMask extends tslMask(colorMaskDefinition, (surface, $) => {
  const ROUNDING = 0.02
  const stray = colorMaskHue(surface.albedo).distance(colorMaskHue($.color))
  surface.mask = maskEdge($.tolerance.add(ROUNDING).sub(stray), $.softness.mul($.tolerance))
}) {}
