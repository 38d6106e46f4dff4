import type { Definition, LayerDefinition, Methods, Uniforms, WithMethods } from './definition.js'
import type { MeshDraw } from './draw.js'
import { defineAccessors, describe, ParameterState, revision, STATE, type HasParameters } from './parameter-state.js'
import type { Inputs, Parameters, Values } from './parameters.js'
import type { Stages } from './stages.js'

/** One kind of renderer. */
export interface Backend {
  /** Whether it is WebGPURenderer. */
  nodes: boolean
}

/** A `glsl` body at some modes, with its `$names` still to be linked. */
export interface Code {
  vertexHead: string[]
  fragmentHead: string[]
  stages: Stages<string> & { mask?: string }
  /** What it reads of the buffer that is drawn before the scene. */
  reads?: { edges: boolean; behind: boolean }
}

/** A definition as one renderer draws it. Its `uniforms` hold `meshUniforms` too, and those that the kit adds. */
export interface Technique<Shader = unknown>
  extends Definition<Parameters, MeshDraw>, Omit<LayerDefinition, keyof Definition | 'tsl'> {
  backend: Backend
  meshUniforms: Uniforms<Parameters, MeshDraw>
  /** Equal for two techniques that give the same code. */
  key: string
  /** Unset: it has no body for this renderer. */
  shader?: Shader
  codeOf(state: ParameterState): Code
  /** Rewrites reads of the frame, such as `surface.edge`. Unset if there can be none, which keeps bundles small. */
  expand?(code: Code): void
  /** Says which line of the definition a line of the whole shader is, if it is one. */
  trace?(line: string, state: ParameterState): string | undefined
}

export interface LayerTechnique extends Technique<(layer: never) => Stages[]> {
  /** Each function installs some hooks into three that the layer needs, and returns the undo. */
  hooks: (() => () => void)[]
  /** What a layer that changes a mesh's shape needs of its back end. */
  shape?: unknown
  /** Whether it has a `vertex` or a `coverage` stage, and so reaches a custom material from an object above. */
  reachesCustom?: boolean
}

export const TECHNIQUE = /* @__PURE__ */ Symbol('technique')

export const LOOK = /* @__PURE__ */ Symbol('look')

/** The looks that a plan's layers blend, in order: each takes over from those before it. */
export const looksIn = (layers: readonly Layer[]): Layer[] =>
  layers.flatMap((layer) => (layer[TECHNIQUE].isWeigher ? layer[LOOK]! : []))

let keys = 0

/** A technique's `key`, where its code can't be compared with another's. */
export const uniqueKey = (): string => `#${keys++}`

/** What a layer and a mask have in common: a technique, with its values and its clock. */
export class Instance<Options extends object, Kind extends Technique> implements HasParameters {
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

export type LayerOrMask = Instance<never, Technique>

/** What a layer needs of a mask. */
export interface Mask extends Instance<object, Technique> {
  readonly isMask: true
  /** @internal Throws unless the mask can go on a layer with these others. */
  join(layer: Layer, masks: readonly Mask[]): void
}

/** What a layer's class takes. */
export type LayerOptions<P extends Parameters> = Inputs<P> & {
  /** Where the layer shows. Several multiply, unless their `combine` says otherwise. */
  masks?: readonly Mask[]
}

/** One technique with its values. Any number of materials can have it. */
export class Layer<Options extends object = object> extends Instance<Options, LayerTechnique> {
  /** @internal The look that made this layer. The scene holds the look, and not its layers. */
  declare [LOOK]?: Layer
  #masks: readonly Mask[] = []

  /** Where the layer shows. Several multiply. To change them, assign another list. */
  get masks(): readonly Mask[] {
    return this.#masks
  }

  set masks(masks: readonly Mask[] | undefined) {
    masks ??= []
    if (!Array.isArray(masks) || !masks.every((mask) => mask?.isMask)) {
      this[STATE].warn('masks', `masks can't be ${describe(masks)}. It accepts a list of masks.`)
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

/** Whether a layer now draws a line round its meshes, and nothing on them. */
export const isLine = (layer: Layer): boolean => !!layer[TECHNIQUE].line && layer[STATE].values.view !== 'mask'

export interface LayerClass<P extends Parameters, M = unknown> {
  new (options?: LayerOptions<P>): Layer<LayerOptions<P>> & Values<P> & Methods<M>
  /** Hand it to another entry's `defineLayer`. */
  readonly definition: WithMethods<P, M>
  /** @internal */
  readonly [TECHNIQUE]: LayerTechnique
}

/** The class of one technique, with an accessor for each of its props. */
export function createClass(
  Base: new (technique: never, kind: string) => Instance<object, Technique>,
  kind: string,
  definition: { name: string; parameters: Parameters; methods?: object },
  code: Partial<LayerTechnique | Technique>,
): never {
  const technique = { ...definition, key: uniqueKey(), ...code }
  class Defined extends Base {
    static readonly definition = definition
    static readonly [TECHNIQUE] = technique

    constructor(options: object = {}) {
      super(technique as never, kind)
      this.setValues(options)
    }
  }
  defineAccessors(Defined.prototype, technique.parameters)
  for (const [name, method] of Object.entries(definition.methods ?? {}))
    Object.defineProperty(Defined.prototype, name, {
      value(this: Defined, ...args: unknown[]) {
        return method(this, ...args)
      },
    })
  return Object.defineProperty(Defined, 'name', { value: definition.name + kind }) as never
}
