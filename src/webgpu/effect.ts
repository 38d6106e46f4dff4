import { Vector2, type Camera, type Material } from 'three'
import { Fn, OnObjectUpdate, uv, vec2, vec3, vec4 } from 'three/tsl'
import { Node, NodeUpdateType, NodeUtils, type NodeBuilder, type NodeFrame, type Renderer } from 'three/webgpu'
import { EFFECT, type EffectState } from '../core/effect-state.js'
import type { Inputs, Parameters, Values } from '../core/parameters.js'
import type { Definition, Frame } from '../core/definition.js'
import { defineAccessors, ParameterState, STATE, type HasParameters } from '../core/parameter-state.js'
import { wrongRenderer } from '../core/wrong-renderer.js'
import { typed, type Float, type UniformNodes, type Vec2, type Vec4 } from './types.js'
import { samplingOf, Uniforms } from './uniforms.js'

/** What an effect works on: a `pass`, another effect, or any node with a colour that is premultiplied by alpha. */
export interface EffectInput {
  input: Node
}

/** `uv` starts at the bottom left. Both colours are premultiplied by alpha. */
type Main<Self, Nodes> = (self: Self, $: Nodes, inputColor: Vec4, uv: Vec2) => { color: Vec4; mask: Float }

/** One technique over the whole frame, as a node for a `RenderPipeline`. */
export class TechniqueEffect<Options extends object = object> extends Node implements HasParameters {
  /** @internal */
  readonly [STATE]: ParameterState
  /** @internal */
  readonly [EFFECT]: EffectState
  /** After changing it, set the pipeline's `needsUpdate`. */
  input: Node
  readonly #main: Main<never, never>
  readonly #materials = new Set<Material>()
  readonly #forget = ({ target }: { target: Material }): void => void this.#materials.delete(target)
  #sampling = 0

  constructor(technique: Definition<Parameters, Frame>, main: Main<never, never>, options: Options & EffectInput) {
    super('vec4')
    const { input, ...values } = { ...options }
    const label = `${technique.name}Effect`
    if (!input?.isNode)
      throw new Error(`${label} has no frame to work on. Pass { input }, such as pass(scene, camera).`)
    this.input = input
    this.updateBeforeType = NodeUpdateType.FRAME
    this.#main = main
    this[EFFECT] = { technique, frame: { size: new Vector2(1, 1) } as Frame, runsOwnClock: true }
    this[STATE] = new ParameterState(label, technique.parameters)
    this[STATE].setAll(values)
    this[STATE].onProgramChange = () => this.#rebuild()
  }

  /** Sets several props, such as a preset's. `undefined` restores a default. */
  setValues(options: Options): this {
    this[STATE].setAll(options)
    return this
  }

  /** The scene's camera, for an effect that reads depth. */
  set mainCamera(camera: Camera) {
    this[EFFECT].frame.camera = camera
  }

  override customCacheKey(): number {
    return NodeUtils.hashString([this.id, this[STATE].programKey, samplingOf(this)].join())
  }

  override updateBefore({ deltaTime }: NodeFrame): undefined {
    if (this[EFFECT].runsOwnClock) this[STATE].clock.advance(deltaTime)
    const sampling = samplingOf(this)
    if (sampling !== this.#sampling) this.#rebuild()
    this.#sampling = sampling
  }

  override setup({ material }: NodeBuilder): Node {
    const { technique, frame } = this[EFFECT]
    this.#materials.add(material)
    material.addEventListener('dispose', this.#forget)
    this.#sampling = samplingOf(this)

    return Fn(() => {
      const uniforms = new Uniforms(technique, this, frame)
      OnObjectUpdate(({ renderer }) => {
        measure(frame, renderer!)
        uniforms.update(this, frame)
      })
      const { color, mask } = this.#main(this as never, uniforms.nodes, this.readInput(), flip(uv()))
      return this[STATE].values.view === 'mask'
        ? vec4(vec3(mask.saturate()), 1)
        : vec4(color.rgb.clamp(0, 6e4), color.a)
    })()
  }

  /** @internal */
  protected readInput(): Vec4 {
    return vec4(typed<'vec4'>(this.input)).toVar()
  }

  /** @internal Only postprocessing's composer calls this. */
  setSize(): never {
    throw wrongRenderer(this[STATE].label, true)
  }

  #rebuild(): void {
    for (const material of this.#materials) material.needsUpdate = true
  }
}

/** Between UVs from the bottom left and those of a render target, which start at the top. */
export const flip = (at: Vec2): Vec2 => vec2(at.x, at.y.oneMinus())

function measure(frame: Frame, renderer: Renderer): void {
  const target = renderer.getRenderTarget()
  if (target) frame.size.set(target.width, target.height)
  else renderer.getDrawingBufferSize(frame.size)
  frame.logarithmicDepth = renderer.logarithmicDepthBuffer
}

export type EffectClass<P extends Parameters> = new (
  options: Inputs<P> & EffectInput,
) => TechniqueEffect<Inputs<P>> & Values<P> & Omit<Vec4, keyof P | keyof TechniqueEffect>

/** An effect for three's own pipeline, from its description and its node code. `$` holds the uniforms. */
export function defineEffect<P extends Parameters, Derived>(
  description: Definition<P, Frame> & { uniforms?: Derived },
  main: Main<Values<P> & TechniqueEffect, UniformNodes<P, Derived>>,
): EffectClass<P> {
  class DefinedEffect extends TechniqueEffect<Inputs<P>> {
    constructor(options: Inputs<P> & EffectInput) {
      super(description as Definition<Parameters, Frame>, main, options)
    }
  }
  defineAccessors(DefinedEffect.prototype, description.parameters)
  return DefinedEffect as unknown as EffectClass<P>
}
