import { MathUtils, type Camera, type Object3D, type Texture, type Vector2 } from 'three'
import type { Parameters, Values } from './parameters.js'
import { STATE, type HasParameters } from './parameter-state.js'

export type DerivedUniforms<P extends Parameters, Context> = Record<
  string,
  readonly [glslType: string, read: (self: Values<P>, context: Context) => unknown]
>

/** What a layer, a mask and an effect all declare. `Context` is what its uniforms may read besides its props. */
export interface Definition<P extends Parameters, Context> {
  /** Without "Layer", "Mask" or "Effect". */
  name: string
  parameters: P
  /** Named sets of props, which leva offers. */
  presets?: Record<string, object>
  /** @internal Uniforms that are worked out when they are uploaded. One may take the place of a parameter's own. */
  uniforms?: DerivedUniforms<P, Context>
  /** @internal Whether the clock changes the picture at these values. Unset: it does. */
  moves?(self: NoInfer<Values<P>>): boolean
  /** @internal Whether an effect leaves the frame as it is at these values. */
  rests?(self: NoInfer<Values<P>>): boolean
  /** @internal Of a component further up the tree, whose props stand in for those that aren't given. */
  parent?: AnyDefinition
}

/** A definition of the kit's own, whose name and uniforms keep their exact types. */
export type Described<Base, Kind extends string, Name, Derived> = Omit<Base, 'name' | 'uniforms'> & {
  kind: Kind
  name: Name
  uniforms: Derived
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
  multisampled: boolean
  /** Unset, it is the one that the excluded objects are in. */
  scene?: Object3D
  /** What shows of the excluded objects, and whether that was drawn for this frame. */
  excluded: Texture
  excludes: boolean
}

/** What both renderers' versions of an effect share. */
export const describeEffect = <
  const Name extends string,
  P extends Parameters,
  const Derived extends DerivedUniforms<P, Frame>,
>(
  definition: Omit<Described<Definition<P, Frame>, 'Effect', Name, Derived>, 'kind'>,
): Described<Definition<P, Frame>, 'Effect', Name, Derived> => ({ ...definition, kind: 'Effect' }) as never

export type AnyDefinition<Context = never> = Definition<Parameters, Context>

/** Whether the picture will be another one in the next frame. */
export function isMoving(self: HasParameters, definition: AnyDefinition): boolean {
  const { leadingClock, values } = self[STATE]
  const shows = values.strength !== 0 || values.view === 'mask'
  return leadingClock.running && shows && (definition.moves?.(self as never) ?? true)
}

/** Products of a few numbers this large still fit in a shader's floats. */
const LARGEST = 1e6

/** The type of a technique's uniform: a derived one's, or else a parameter's. */
export const uniformType = ({ uniforms, parameters }: AnyDefinition, name: string): string | undefined =>
  uniforms?.[name]?.[0] ?? parameters[name]?.glsl

/** Whether a uniform depends on the draw, as against the props alone. */
export const readsContext = ({ uniforms }: AnyDefinition, name: string): boolean => uniforms?.[name]?.[1].length === 2

export function readUniform<Context>(
  self: HasParameters,
  definition: AnyDefinition<Context>,
  name: string,
  context: Context,
): unknown {
  const derived = definition.uniforms?.[name]
  const value = derived ? derived[1](self as never, context) : self[STATE].values[name]
  // A number that is passed on untouched keeps its box, where a clamped one would be allocated anew.
  return typeof value === 'number' && Math.abs(value) > LARGEST ? Math.sign(value) * LARGEST : value
}
