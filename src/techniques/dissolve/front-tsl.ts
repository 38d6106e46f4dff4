// Where a dissolve cuts, in TSL. It follows shaders/dissolve.glsl step for step.
import { mix, vec2, vec4 } from 'three/tsl'
import { inkNoise, inkSlope2, inkSolidNoise } from '../../webgpu/lib/ink.js'
import type { Float, UniformNodes, Vec2, Vec3 } from '../../webgpu/types.js'
import type { Cut, frontUniforms } from './front.js'
import type { cutParameters } from './parameters.js'

type Uniforms = UniformNodes<typeof cutParameters, ReturnType<typeof frontUniforms>>

export interface CutNodes {
  /** The level below which the pixel is gone. */
  cut: Float
  /** The share that is left, and its squared slope before it is clamped. */
  front: Vec2
}

function dissolveFront({ shape }: Cut, $: Uniforms, place: Vec3, progress: Float): Vec2 {
  if (shape === 'uniform') return vec2(progress.oneMinus(), 0)

  const along = shape === 'radial' ? place.distance($.origin) : place.dot($.direction)
  const passed = along.sub($.journey.x).mul($.journey.y).saturate()
  // The front starts wholly before the first place and ends wholly after the last.
  const left = progress.oneMinus().add(passed.sub(progress).div($.spread))
  return vec2(left.saturate(), inkSlope2(left))
}

export function cutAt(self: Cut, $: Uniforms, place: Vec3, flat: boolean, progress = $.progress): CutNodes {
  const cell = self.noiseMap ? $.toCells.mul(vec4(place, 1)).xyz : place.mul($.cells)
  const noise = flat ? inkNoise($.tile, cell.xy, $.drift) : inkSolidNoise($.tile, cell, $.drift)
  return { cut: mix($.threshold, noise, $.amount).toVar(), front: dissolveFront(self, $, place, progress).toVar() }
}
