// Rennet, by Zoë Sparks, in TSL. It follows shaders/rennet.glsl step for step.
import { fwidth, mix, smoothstep, step, vec3, vec4 } from 'three/tsl'
import { blended } from '../../webgpu/blend.js'
import { tslLayer } from '../../webgpu/layer-class.js'
import { defineEffect } from '../../webgpu/effect.js'
import { pick } from '../../webgpu/lib/math.js'
import type { Float, UniformsOf, Vec3 } from '../../webgpu/types.js'
import { rennetEffectDefinition, rennetDefinition } from './definition.js'
import type { Rennet } from './uniforms.js'

/** 0 below `edge`, 1 from it on, feathered over `width` each way. A width of 0 is an exact step. */
function rennetEdge(edge: Float, width: Float, x: Float): Float {
  const seen = fwidth(x).mul(0.7).clamp(width, width.mul(5))
  return pick(width.greaterThan(0), smoothstep(-1, 1, x.sub(edge).div(seen)), step(edge, x))
}

function rennet(
  self: Rennet,
  $: Omit<UniformsOf<typeof rennetEffectDefinition>, 'exclude'>,
  color: Vec3,
  strength = $.strength,
): { color: Vec3; glow: Vec3; mask: Float } {
  const REC_709 = vec3(0.2126, 0.7152, 0.0722)
  const { x: minDist, y: feather, z: gain } = $.reach

  // 1. Only colours within minDist of the centre take part. The feather lies inside that radius.
  const dist = color.distance($.center)
  const mask = rennetEdge(minDist.sub(feather), feather, dist).oneMinus()

  // 2. Brightness picks the pole.
  const brightness = color.dot(self.brightness === 'average' ? vec3(1 / 3) : REC_709)
  const pole = mix($.bottom, $.top, rennetEdge($.colFlip, feather, brightness))

  // 3. The goal lies between the pole and the colour's own hue at full strength. Black has no hue, and stays 0.
  const boost = color.dot(color).add(1e-18).inverseSqrt()
  const goal = mix(color.mul(self.saturation === 'sphere' ? boost : boost.max(1)), pole, $.mixy)

  // 4. The further from the centre, the harder the push. It overshoots the goal, which is what makes the curds.
  const push = gain.mul(dist.min(minDist))
  const curdled = mix(color, goal, push).clamp(0, self.clamp ? 1 : 1e6)

  // 5. A colour glows as far as it has moved, so the centre itself stays dark.
  const share = mask.mul(strength)
  const glow = curdled.mul($.glow.mul(share).mul(push.saturate()))
  return { color: color.add(curdled.sub(color).mul(share)).max(0), glow, mask }
}

/** Colours near a chosen one curdle apart into two others. After Zoë Sparks. */
export class RennetLayer extends tslLayer(rennetDefinition, (self) => [
  {
    color: (surface, $) =>
      blended(self.blend, surface, $.strength, (share) => {
        const { color, glow, mask } = rennet(self, $, surface.albedo, share)
        surface.albedo = color
        surface.glow = surface.glow.add(glow)
        surface.mask = mask
      }),
  },
]) {}

/** Curdles the lit colours of the whole frame. After Zoë Sparks. */
export class RennetEffect extends defineEffect(rennetEffectDefinition, (self, $, input) => {
  const alpha = input.a.clamp(1e-4, 1)
  const { color, glow, mask } = rennet(self, $, input.rgb.div(alpha))
  return { color: vec4(color.add(glow).mul(alpha), input.a), mask }
}) {}
