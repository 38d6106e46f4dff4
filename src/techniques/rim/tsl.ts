import { mix, smoothstep } from 'three/tsl'
import type { OwnLampSurface } from '../../core/stages.js'
import { tslStages } from '../../webgpu/define.js'
import { largest, pixelWidth } from '../../webgpu/lib/math.js'
import type { Float, Vec3 } from '../../webgpu/types.js'
import { rimDefinition } from './definition.js'

// shaders/rim.glsl explains each step.

const TAPER = 0.5

const lit = (facing: Float, lampColor: Vec3, shadow: Float): Float =>
  smoothstep(0, TAPER, facing).mul(largest(lampColor).mul(Math.PI).saturate()).mul(shadow)

const band = (facing: Float, width: Float, softness: Float): Float =>
  smoothstep(0, 1, width.sub(facing.abs()).div(softness.mul(width).max(pixelWidth(facing).mul(1.5)).max(1e-6)))

/** Lights a surface along its outline, all round or on the lit side. */
export class RimLayer extends tslStages(rimDefinition, {
  lamp(surface) {
    surface.mask.mulAssign(lit((surface as OwnLampSurface).facing, surface.lampColor, surface.shadow).oneMinus())
  },
  ambient(surface) {
    surface.mask = surface.mask.mul(surface.lampCount.min(1)).oneMinus()
  },
  light(surface, $) {
    const width = $.width.mul(mix(1, surface.mask, $.lightSide))
    surface.mask = band(surface.worldNormal.dot(surface.toEye).toVar(), width, $.softness)
    surface.light.addAssign($.color.mul($.glow.add(1), surface.mask))
    // By now this reaches only the emissive output, which selective bloom reads.
    ;(surface as unknown as { glow: Vec3 }).glow.addAssign($.color.mul($.glow, surface.mask))
  },
}) {}
