import type { Camera, Color, EventDispatcher, Material, Mesh, Texture } from 'three'
import { isDev } from './dev.js'
import type { Definition, DerivedUniforms, Described } from './definition.js'
import type { Mask } from './mask.js'
import { defineAccessors, describe, ParameterState, revision, STATE, type HasParameters } from './parameter-state.js'
import type { Inputs, Parameters, Values } from './parameters.js'
import type { GlslStages, Stages, TslStages } from './stages.js'

/** The draw for which uniforms are being uploaded. In a shadow pass, still the scene's camera and the mesh's material. */
export interface Draw {
  material: Material & { map?: Texture | null; color?: Color }
  mesh: Mesh
  camera: Camera
  /** Whether the target has several samples per pixel. Only a layer that changes the shape can rely on it. */
  multisampled: boolean
  /** The same for all draws of one call to `render`, during which the scene stands still. */
  pass: number
  /** The one whose uniforms, or whose masks', are being read. */
  layer: Layer
  /** All that draw the material, in order. */
  layers: readonly Layer[]
  /** Sends `dispose` when these layers stop drawing this material. */
  lifetime: EventDispatcher<{ dispose: object }>
}

let passes = 0
const lastPasses = /* @__PURE__ */ new WeakMap<object, { call?: number; pass?: number }>()

/** A number for one call to `render`, given the renderer's own count of them. */
export function passOf(renderer: object, call: number): number {
  let last = lastPasses.get(renderer)
  if (!last) lastPasses.set(renderer, (last = {}))
  if (last.call !== call) last.pass = ++passes
  last.call = call
  return last.pass!
}

/** The part of a layer or a mask that both renderers' versions of it share. */
export interface LayerDescription<P extends Parameters> extends Definition<P, Draw> {
  /** Makes it animated: it gains `speed` and `time`, and its code gets `time` wrapped to this. */
  period?: number
  /** @internal Whether its uniforms read `draw.mesh`, so that meshes which share a material can't share an upload. */
  perMesh?(self: NoInfer<Values<P>>): boolean
  /** @internal What a material would need for the layer to affect it, if it lacks that. */
  lacks?(material: Draw['material']): string | undefined
  /** @internal Whether all that its stages write is known to be finite, so that nothing need check it. */
  isFinite?: boolean
  /** @internal Draws a mesh's hulls after the mesh. Its back end says what it is given. */
  hull?(...args: unknown[]): void
}

/** A layer's whole definition, with the props that all layers share. Any entry's `defineLayer` takes it. */
export interface LayerDefinition<P extends Parameters = Parameters> extends LayerDescription<P> {
  glsl?: GlslStages
  tsl?: TslStages<P>
}

/** The kit's own write a function of their modes, which gives code for places in three's shader. */
export type Body<P extends Parameters, Part> = (self: Values<P>) => Part[]

export const describeLayer = <
  const Name extends string,
  P extends Parameters,
  const Derived extends DerivedUniforms<P, Draw>,
>(
  definition: Omit<Described<LayerDescription<P>, 'Layer', Name, Derived>, 'kind'>,
): Described<LayerDescription<P>, 'Layer', Name, Derived> => ({ ...definition, kind: 'Layer' }) as never

/** How layers get into one kind of renderer's materials. */
export interface Backend {
  /** Whether it is for WebGPURenderer. */
  nodes: boolean
  /** The wrappers that a view shows around a material's hooks. */
  hooks: Record<string, ((hook: never) => unknown) | undefined>
  /** Makes a renderer draw layers. It is called without one when a stack is made, and with one before each draw. */
  prepare(renderer?: object): unknown
  /** Hooks a material that has layers of its own. Returns the undos. */
  install(material: Material): (() => void)[]
}

/** A change to a mesh that any number of layers share. */
export interface MeshAttachment {
  /** Returns the undo. `material` is the one that the mesh is about to get, if it hasn't yet. */
  (mesh: Mesh, material?: Material): () => void
  has(mesh: Mesh): boolean
}

/** A definition as one renderer draws it. */
export interface Technique<Shader> extends LayerDescription<Parameters> {
  backend: Backend
  /** Equal for two that give the same code. */
  key: string
  /** It may depend on modes, flags and the presence of textures only. Unset: it has no body for this renderer. */
  shader?: Shader
  /** Says where in the definition a line of the whole shader is from, if it is. */
  trace?(line: string): string | undefined
}

export interface LayerTechnique extends Technique<(self: never) => Stages[]> {
  /** What a layer that changes a mesh's shape needs of that mesh. */
  attach?: MeshAttachment
  /** What such a layer needs of its back end. */
  shape?: { prepare(): void }
  /** What `view` shows until a stage writes another number. Unset: 0. */
  number?: number
}

export const TECHNIQUE = /* @__PURE__ */ Symbol('technique')

let keys = 0

/** For code that can't be compared. */
export const uniqueKey = (): string => `#${keys++}`

/** What a layer and a mask have in common: a technique, with its values and its clock. */
export class Instance<Options extends object, Kind extends Technique<unknown>> implements HasParameters {
  /** @internal */
  readonly [STATE]: ParameterState
  /** @internal */
  readonly [TECHNIQUE]: Kind

  constructor(technique: Kind, kind: string) {
    this[TECHNIQUE] = technique
    this[STATE] = new ParameterState(technique.name + kind, technique.parameters)
  }

  /** Sets several props, such as a preset's. `undefined` restores a default. */
  setValues(options: Options): this {
    this[STATE].setAll(options)
    return this
  }

  /** Runs the clock for `delta` seconds. React does this for you. */
  update(delta: number): void {
    this[STATE].clock.advance(delta)
  }

  /** Another with its own copy of the values. It keeps time with this one until its own `update` is called. */
  clone(): this {
    const clone = new (this.constructor as new () => this)()
    clone[STATE].copy(this[STATE])
    return clone
  }
}

/** What a layer's class takes. */
export type LayerOptions<P extends Parameters> = Inputs<P> & {
  /** Where the layer shows. Several multiply. */
  masks?: readonly Mask[]
}

/** One technique with its values. Any number of materials can have it. */
export class Layer<Options extends object = object> extends Instance<Options, LayerTechnique> {
  #masks: readonly Mask[] = []

  /** Where the layer shows. Several multiply. To change them, assign another list. */
  get masks(): readonly Mask[] {
    return this.#masks
  }

  set masks(masks: readonly Mask[] | undefined) {
    masks ??= []
    if (!Array.isArray(masks) || !masks.every((mask) => mask?.isMask)) {
      this[STATE].warn('masks', `masks can't be ${describe(masks)}.` + (isDev() ? ' It accepts a list of masks.' : ''))
      return
    }
    for (const mask of masks as Mask[]) mask.join(this, masks)
    this.#masks = Object.freeze([...masks])
    revision.count++
    this[STATE].onChange?.()
  }

  override setValues(options: Options): this {
    const { masks, ...values } = { ...options } as LayerOptions<object & Parameters>
    if (options && 'masks' in options) this.masks = masks as never
    return super.setValues(values as Options)
  }

  override clone(): this {
    return Object.assign(super.clone(), { masks: this.masks.map((mask) => mask.clone()) })
  }
}

export interface LayerClass<P extends Parameters> {
  new (options?: LayerOptions<P>): Layer<LayerOptions<P>> & Values<P>
  /** Hand it to another entry's `defineLayer`. */
  readonly definition: LayerDefinition<P>
  /** @internal */
  readonly [TECHNIQUE]: LayerTechnique
}

/** The class of one technique, with an accessor for each of its props. */
export function createClass(
  Base: typeof Layer | typeof Mask,
  kind: string,
  definition: { parameters: Parameters },
  code: Partial<LayerTechnique | Technique<unknown>>,
): never {
  const technique = { ...definition, key: uniqueKey(), ...code } as LayerTechnique
  class Defined extends (Base as typeof Layer) {
    static readonly definition = definition
    static readonly [TECHNIQUE] = technique

    constructor(options: object = {}) {
      super(technique, kind)
      this.setValues(options)
    }
  }
  defineAccessors(Defined.prototype, technique.parameters)
  return Defined as never
}
