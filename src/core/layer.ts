import type { Camera, Color, EventDispatcher, Material, Mesh, Texture } from 'three'
import type { Shared, Wrap } from './intercept.js'
import type { Inputs, Parameters, Values } from './parameters.js'
import type { DerivedUniforms, Technique } from './technique.js'
import { defineAccessors, Tuning, TUNING, type Tunable } from './tuning.js'

/** The draw for which uniforms are being uploaded. In a shadow pass, still the scene's camera and the mesh's material. */
export interface Draw {
  material: Material & { map?: Texture | null; color?: Color }
  mesh: Mesh
  camera: Camera
  /** Whether the target has several samples per pixel. */
  multisampled: boolean
  /** The same for all draws of one call to `render`, during which the scene stands still. */
  pass: number
  /** All that draw the material, in order. */
  layers: readonly Layer[]
  /** Sends `dispose` when these layers stop drawing this material. */
  lifetime: EventDispatcher<{ dispose: object }>
}

const lastPass = { renderer: 0, call: 0, count: 0 }
const rendererIds = /* @__PURE__ */ new WeakMap<object, number>()

/** A number for one call to `render`, given the renderer's own count of them. */
export function passOf(renderer: object, call: number): number {
  if (!rendererIds.has(renderer)) rendererIds.set(renderer, ++lastPass.count)
  const id = rendererIds.get(renderer)!
  if (id !== lastPass.renderer || call !== lastPass.call) Object.assign(lastPass, { renderer: id, call }).count++
  return lastPass.count
}

/** The part of a layer that both renderers' versions of it share. */
export interface LayerDescription<P extends Parameters> extends Technique<P, Draw> {
  /** Whether its uniforms read `draw.mesh`, so that meshes which share a material can't share an upload. */
  perMesh?(self: Values<P>): boolean
  /** What a material would need for the layer to affect it, if it lacks that. */
  lacks?(material: Draw['material']): string | undefined
}

export const describeLayer = <P extends Parameters, const Derived extends DerivedUniforms<P, Draw>>(
  description: Omit<LayerDescription<P>, 'uniforms'> & { uniforms: Derived },
): typeof description => description

/** Code for the stages that every renderer has, in the order in which they run. */
export interface Stages<Code = unknown> {
  /** Moves the vertex. */
  vertex?: Code
  /** Replaces the map's sample, and may lower the coverage. */
  sample?: Code
  /** Lowers the coverage. */
  coverage?: Code
  /** Changes the albedo. May add glow, and raise the share of the albedo that is emitted instead of lit. */
  color?: Code
}

/** How layers get into one kind of renderer's materials. */
export interface Backend {
  /** Whether it is for WebGPURenderer. */
  nodes: boolean
  /** The wrappers that a view shows around a material's hooks. */
  hooks: Record<string, Wrap | undefined>
  /** Makes a renderer draw layers. It is called without one when a stack is made, and with one before each draw. */
  prepare(renderer?: object): unknown
  /** Hooks a material that has layers of its own. Returns the undos. */
  install(material: Material): (() => void)[]
}

export interface LayerTechnique<P extends Parameters, Part extends Stages = Stages> extends LayerDescription<P> {
  backend: Backend
  /** May depend on modes, flags and the presence of textures only. Some fragment stage writes the mask. */
  shader(self: Values<P>): Part[]
  /** What a layer that changes a mesh's outline needs of that mesh. */
  attach?: Shared<Mesh>
}

export const TECHNIQUE = /* @__PURE__ */ Symbol('technique')

/** One technique with its values. Any number of materials can wear it. */
export class Layer<Options extends object = object> implements Tunable {
  /** @internal */
  readonly [TUNING]: Tuning
  /** @internal */
  readonly [TECHNIQUE]: LayerTechnique<Parameters>

  constructor(technique: LayerTechnique<Parameters>, options?: Options) {
    this[TECHNIQUE] = technique
    this[TUNING] = new Tuning(`${technique.name}Layer`, technique.parameters)
    if (options) this.setValues(options)
  }

  /** Sets several props, such as a preset's. `undefined` restores a default. */
  setValues(options: Options): this {
    this[TUNING].setAll(options)
    return this
  }

  /** Runs the clock for `delta` seconds. React does this for you. */
  update(delta: number): void {
    this[TUNING].clock.advance(delta)
  }

  /** A layer with its own copy of the values. It keeps time with this one until its own `update` is called. */
  clone(): this {
    const clone = new (this.constructor as new () => this)()
    clone[TUNING].copy(this[TUNING])
    return clone
  }
}

export interface LayerClass<P extends Parameters> {
  new (options?: Inputs<P>): Layer<Inputs<P>> & Values<P>
  /** @internal */
  readonly [TECHNIQUE]: LayerTechnique<P>
}

export function createLayerClass<P extends Parameters>(technique: LayerTechnique<P>): LayerClass<P> {
  class TechniqueLayer extends Layer<Inputs<P>> {
    static readonly [TECHNIQUE] = technique

    constructor(options?: Inputs<P>) {
      super(technique as LayerTechnique<Parameters>, options)
    }
  }
  defineAccessors(TechniqueLayer.prototype, technique.parameters)
  return TechniqueLayer as LayerClass<P>
}
