import { MathUtils, type Camera, type Vector2 } from 'three'
import type { Parameters, Values } from './parameters.js'
import { TUNING, type Tunable } from './tuning.js'

export type DerivedUniforms<P extends Parameters, Context> = Record<
  string,
  readonly [glslType: string, read: (self: Values<P>, context: Context) => unknown]
>

/** What a layer and an effect both declare. `Context` is what its uniforms may read besides its props. */
export interface Technique<P extends Parameters, Context> {
  /** Without "Layer" or "Effect". */
  name: string
  parameters: P
  /** Uniforms that are worked out when they are uploaded. One may take the place of a parameter's own. */
  uniforms?: DerivedUniforms<P, Context>
  /** Whether the clock changes the picture at these values. Unset: it does. */
  moves?(self: Values<P>): boolean
}

/** A number's uniform, kept within bounds once for a draw instead of once for each pixel. */
export const bounded = <Name extends string>(
  name: Name,
  least = 0,
  most = 1,
): readonly ['float', (self: Record<Name, number>) => number] => [
  'float',
  (self) => MathUtils.clamp(self[name], least, most),
]

/** The frame for which an effect's uniforms are being uploaded. */
export interface Frame {
  camera: Camera
  /** In pixels. */
  size: Vector2
  logarithmicDepth: boolean
}

/** Types the description of an effect, which both renderers' versions of it share. */
export const describeEffect = <P extends Parameters, const Derived extends DerivedUniforms<P, Frame>>(
  technique: Omit<Technique<P, Frame>, 'uniforms'> & { uniforms: Derived },
): typeof technique => technique

export type AnyTechnique<Context = never> = Technique<Parameters, Context>

/** Whether the picture will be another one in the next frame. */
export function isMoving(self: Tunable, technique: AnyTechnique): boolean {
  const { leadingClock, values } = self[TUNING]
  const shows = values.strength !== 0 || values.view === 'mask'
  return leadingClock.running && shows && (technique.moves?.(self as never) ?? true)
}

/** Products of a few numbers this large still fit in a shader's floats. */
const LARGEST = 1e6

/** The type of a technique's uniform: a derived one's, or else a parameter's. */
export const uniformType = ({ uniforms, parameters }: AnyTechnique, name: string): string | undefined =>
  uniforms?.[name]?.[0] ?? parameters[name]?.glsl

/** Whether a uniform depends on the draw, as against the props alone. */
export const readsContext = ({ uniforms }: AnyTechnique, name: string): boolean => uniforms?.[name]?.[1].length === 2

export function readUniform<Context>(
  self: Tunable,
  technique: AnyTechnique<Context>,
  name: string,
  context: Context,
): unknown {
  const derived = technique.uniforms?.[name]
  const value = derived ? derived[1](self as never, context) : self[TUNING].values[name]
  // A number that is passed on untouched keeps its box, where a clamped one would be allocated anew.
  return typeof value === 'number' && Math.abs(value) > LARGEST ? Math.sign(value) * LARGEST : value
}
