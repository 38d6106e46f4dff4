import { float, mix, step, vec3 } from 'three/tsl'
import type { Blend } from '../core/shared-parameters.js'
import { largest } from './lib/math.js'
import { masked, type Fragment } from './part.js'
import type { Float, Vec3 } from './types.js'

/** It follows shaders/lib/blend.glsl step for step. */
export function blend(mode: Blend, base: Vec3, top: Vec3): Vec3 {
  const REC_709 = vec3(0.2126, 0.7152, 0.0722)
  const product = base.mul(top)
  const screened = base.add(top).sub(product)
  if (mode === 'normal') return top
  if (mode === 'multiply') return product
  if (mode === 'screen') return screened
  if (mode === 'overlay') return mix(product.mul(2), screened.mul(2).sub(1), step(0.5, base) as never)
  if (mode === 'add') return base.add(top)

  // The hue on top at the lightness beneath. Where a channel would pass 1, the colour pales instead.
  const [lightness, hue] = [base.dot(REC_709), top.max(1e-6)]
  const chroma = hue.mul(lightness.div(hue.dot(REC_709))).sub(lightness)
  return chroma.mul(lightness.oneMinus().div(largest(chroma).max(1e-6)).saturate()).add(lightness)
}

/** A colour stage whose code applies a share by itself. In any mode but `'normal'` it runs in full, and is then blended. */
export function blended(mode: Blend, fragment: Fragment, strength: Float, color: (share: Float) => void): void {
  const share = masked(fragment, strength)
  if (mode === 'normal') return color(share)
  const { albedo, glow } = fragment
  color(float(1))
  fragment.albedo = mix(albedo, blend(mode, albedo, fragment.albedo), share)
  fragment.glow = mix(glow, fragment.glow, share)
}
