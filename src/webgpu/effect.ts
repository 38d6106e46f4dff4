import { Vector2, Vector4, type Camera, type Material } from 'three'
import { Fn, mix, OnObjectUpdate, uv, vec3, vec4 } from 'three/tsl'
import {
  Node,
  NodeUpdateType,
  NodeUtils,
  type NodeBuilder,
  type NodeFrame,
  type PassNode,
  type Renderer,
  type TextureNode,
} from 'three/webgpu'
import { EFFECT, type EffectState } from '../core/effect-state.js'
import type { Inputs, Parameters, Values } from '../core/parameters.js'
import type { Definition, Frame } from '../core/definition.js'
import { defineAccessors, ParameterState, STATE, type HasParameters } from '../core/parameter-state.js'
import { wrongRenderer } from '../core/wrong-renderer.js'
import { excludedBy, exclusionUniforms, rootOf } from '../scene/exclusion.js'
import { excludedShare, NodeExclusion, passesIn } from './exclusion.js'
import { flip, pick } from './lib/math.js'
import { typed, type Bool, type Float, type UniformNodes, type Vec2, type Vec4 } from './types.js'
import { samplingOf, Uniforms } from './uniforms.js'

/** What an effect works on: a `pass`, another effect, or any node with a colour that is premultiplied by alpha. */
export interface EffectInput {
  input: Node
}

/** How much of the pixel at `uv` is put back for `exclude`. It is undefined while that is empty. */
export type Spared = ((uv: Vec2) => Float) | undefined

/** `uv` starts at the bottom left. Both colours are premultiplied by alpha. */
type Main<Self, Nodes> = (
  self: Self,
  $: Nodes,
  inputColor: Vec4,
  uv: Vec2,
  spared: Spared,
) => { color: Vec4; mask: Float }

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
  readonly #exclusion = new NodeExclusion()
  #passes: PassNode[] = []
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
    const frame = { size: new Vector2(1, 1), excluded: this.#exclusion.target.texture } as Frame
    this[EFFECT] = { technique, frame, runsOwnClock: true, free: () => this.#exclusion.dispose() }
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

  override updateBefore(nodeFrame: NodeFrame): undefined {
    if (this[EFFECT].runsOwnClock) this[STATE].clock.advance(nodeFrame.deltaTime)
    this[EFFECT].frame.excludes = this.#hasExclusions && this.#drawExcluded(nodeFrame)
    const sampling = samplingOf(this)
    if (sampling !== this.#sampling) this.#rebuild()
    this.#sampling = sampling
  }

  override setup({ material }: NodeBuilder): Node {
    const { technique, frame } = this[EFFECT]
    this.#materials.add(material)
    material.addEventListener('dispose', this.#forget)
    this.#sampling = samplingOf(this)
    this.#passes = this.#hasExclusions ? passesIn(this.input) : []
    if (!this.#hasExclusions) this[EFFECT].free()
    else if (!this.#passes.length)
      this[STATE].warn('no scene', 'exclude needs the scene. Make its input from pass(scene, camera).')

    return Fn(() => {
      const uniforms = new Uniforms(technique, this, frame)
      OnObjectUpdate(({ renderer }) => {
        measure(frame, renderer!)
        uniforms.update(this, frame)
      })
      const $ = uniforms.nodes as { excluded: TextureNode; excludes: Bool }
      const sparedAt = this.#hasExclusions
        ? (at: Vec2) => pick($.excludes, excludedShare($.excluded, at), 0)
        : undefined
      const [input, at] = [this.readInput(), flip(uv())]
      const { color, mask } = this.#main(this as never, uniforms.nodes, input, at, sparedAt)
      const spared = sparedAt?.(at)
      if (this[STATE].values.view === 'mask') return vec4(vec3(mask.mul(spared?.oneMinus() ?? 1).saturate()), 1)
      const result = vec4(color.rgb.clamp(0, 6e4), color.a)
      return spared ? pick(spared.lessThan(1), mix(result, input, spared), input) : result
    })()
  }

  /** Frees the render target of `exclude`. */
  override dispose(): void {
    this[EFFECT].free()
    super.dispose()
  }

  /** @internal */
  protected readInput(): Vec4 {
    return vec4(typed<'vec4'>(this.input)).toVar()
  }

  /** @internal Only postprocessing's composer calls this. */
  setSize(): never {
    throw wrongRenderer(this[STATE].label, true)
  }

  get #hasExclusions(): boolean {
    return (this[STATE].values.exclude as unknown[]).length > 0
  }

  #drawExcluded(nodeFrame: NodeFrame): boolean {
    const objects = excludedBy(this, this[EFFECT].technique)
    const roots = objects.map(rootOf)
    const scenePass = this.#passes.find(({ scene }) => roots.includes(scene))
    if (!scenePass) return false
    // The frame comes first: it has the size, and draws the shadows.
    nodeFrame.updateBeforeNode(scenePass)
    this.#exclusion.render(scenePass, nodeFrame, objects)
    return true
  }

  #rebuild(): void {
    for (const material of this.#materials) material.needsUpdate = true
  }
}

const [viewport, canvas] = [/* @__PURE__ */ new Vector4(), /* @__PURE__ */ new Vector2()]

function measure(frame: Frame, renderer: Renderer): void {
  const target = renderer.getRenderTarget()
  if (target) frame.size.set(target.width, target.height)
  else renderer.getDrawingBufferSize(frame.size)
  // In drei's View, the whole frame ends up in a part of the canvas.
  const { z, w } = renderer.getViewport(viewport)
  const { x, y } = renderer.getSize(canvas)
  if (renderer.getScissorTest()) frame.size.set((frame.size.x * z) / x, (frame.size.y * w) / y)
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
  const technique = { ...description, uniforms: { ...description.uniforms, ...exclusionUniforms } }
  class DefinedEffect extends TechniqueEffect<Inputs<P>> {
    constructor(options: Inputs<P> & EffectInput) {
      super(technique as Definition<Parameters, Frame>, main, options)
    }
  }
  defineAccessors(DefinedEffect.prototype, description.parameters)
  return DefinedEffect as unknown as EffectClass<P>
}
