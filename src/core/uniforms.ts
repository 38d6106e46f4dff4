// Reads the uniforms of a layer, a mask or an effect: those of its props, and those that its definition works out.
import { MathUtils } from 'three'
import { wrap } from './clock.js'
import type { Definition, Uniforms } from './definition.js'
import { STATE, type HasParameters } from './parameter-state.js'
import type { Parameters } from './parameters.js'

/** Products of a few numbers this large still fit in a shader's floats. */
const LARGEST = 1e6

/** The type of a technique's uniform: a derived one's, or else a parameter's. */
export const uniformType = ({ uniforms, parameters }: Definition, name: string): string | undefined =>
  uniforms?.[name]?.[0] ?? parameters[name]?.glsl

export function readUniform<Context>(
  self: HasParameters,
  definition: Definition<Parameters, Context>,
  name: string,
  context: Context,
): unknown {
  const derived = definition.uniforms?.[name]
  const value = derived ? derived[1](self as never, context) : self[STATE].values[name]
  // Only a number that is too large is replaced. Clamping each one would allocate a heap number in every draw.
  return typeof value === 'number' && Math.abs(value) > LARGEST ? Math.sign(value) * LARGEST : value
}

/** The uniforms of the props `strength` and `time`. */
export function sharedUniforms({ parameters, period }: Definition): Uniforms<Parameters, unknown> {
  const uniforms: Uniforms<Parameters, unknown> = {}
  if (parameters.strength?.isShared)
    uniforms.strength = ['float', ({ strength }) => MathUtils.clamp(strength as number, 0, 1)]
  if (period) uniforms.time = ['float', ({ time }) => period * wrap((time as number) / period)]
  return uniforms
}
