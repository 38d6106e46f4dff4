import { Vector2, Vector4, type Camera, type Material } from 'three'
import { convertToTexture, Fn, OnObjectUpdate, property, rtt, uv, vec2, vec4 } from 'three/tsl'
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
import type { EffectDefinition, Frame } from '../core/effect-definition.js'
import { effectCode, hasExclusions, type EffectTechnique } from '../core/effect-code.js'
import { createEffectState, EFFECT, type AnyEffect, type EffectState } from '../core/effect-state.js'
import { link } from '../core/link.js'
import { ParameterState, STATE, type HasParameters } from '../core/parameter-state.js'
import type { Inputs, Parameters, Values } from '../core/parameters.js'
import { wrongRenderer } from '../core/wrong-renderer.js'
import { createEffectClass, type DrawSmallFor } from '../scene/effect-class.js'
import { changesScene, drawSceneFor } from '../scene/effect-scene.js'
import { excludedBy, rootOf } from '../scene/exclusion.js'
import { wrapMethod } from '../scene/intercept.js'
import { NodeExclusion, passesIn } from './exclusion.js'
import { GlslModule } from './glsl/module.js'
import { nextPrefix } from './glsl-library.js'
import { typed, type Vec4 } from './types.js'
import { samplingOf, Uniforms } from './uniforms.js'

export interface EffectInput {
  /** A `pass`, another effect, or any node with a colour that is premultiplied by alpha. */
  input: Node
  /** For an effect that reads depth. If `input` is made from the scene's `pass`, this is taken from that. */
  camera?: Camera
  /** The same, for the pass's `getTextureNode('depth')`. */
  depth?: TextureNode
}

/** One technique over the whole frame, as a node for a `RenderPipeline`. */
export class TechniqueEffect<Options extends object = object> extends Node implements HasParameters {
  /** @internal */
  readonly [STATE]: ParameterState
  /** @internal */
  readonly [EFFECT]: EffectState
  /** After changing it, set the pipeline's `needsUpdate`. */
  input: Node
  /** Only an effect that reads depth has it. */
  declare depth?: TextureNode
  /** For an effect that reads other pixels, the input as a texture, and the input that this was made from. */
  #drawn: { texture: TextureNode; input: Node } | undefined
  readonly #materials = new Set<Material>()
  readonly #forget = ({ target }: { target: Material }): void => void this.#materials.delete(target)
  readonly #exclusion = new NodeExclusion()
  #passes: PassNode[] = []
  /** The set from `effectsOf` that this effect has joined. */
  #joined: Set<AnyEffect> | undefined
  #sampling = 0

  constructor(technique: EffectTechnique, options: Options & EffectInput) {
    super('vec4')
    const [pass] = options?.input?.isNode && technique.readsDepth ? passesIn(options.input) : []
    const { input, camera = pass?.camera, depth = pass?.getTextureNode('depth'), ...values } = { ...options }
    const label = `${technique.name}Effect`
    if (!input?.isNode)
      throw new Error(`${label} has no frame to work on. Pass { input }, such as pass(scene, camera).`)
    if (technique.readsDepth && !(camera?.isCamera && depth?.isTextureNode))
      throw new Error(`${label} reads depth. Pass the scene's pass as { input }, or else { camera, depth } too.`)
    this.input = input
    if (technique.readsDepth) this.depth = depth
    this.updateBeforeType = NodeUpdateType.FRAME
    this[EFFECT] = createEffectState(technique, camera, this.#exclusion)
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
    this[EFFECT].frame.excludes = hasExclusions(this[STATE]) && this.#drawExcluded(nodeFrame)
    const sampling = samplingOf(this)
    if (sampling !== this.#sampling) this.#rebuild()
    this.#sampling = sampling
  }

  override setup(builder: NodeBuilder): Node {
    const { material } = builder
    const { technique, frame } = this[EFFECT]
    this.#materials.add(material)
    material.addEventListener('dispose', this.#forget)
    this.#sampling = samplingOf(this)
    this.#passes = passesIn(this.input)
    if (technique.readsDepth || technique.texels) this.#join(this.#passes[0])
    if (!hasExclusions(this[STATE])) this.#exclusion.dispose()
    else if (!this.#passes.length)
      this[STATE].warn('no scene', 'exclude needs the scene. Make its input from pass(scene, camera).')

    return Fn(() => {
      const uniforms = new Uniforms(technique, this, frame)
      // From three 0.188 on, every node inherits a method of this name.
      const depth = technique.readsDepth ? this.depth : undefined
      OnObjectUpdate(({ renderer }) => {
        measure(frame, renderer!)
        frame.multisampled = !!depth?.value.renderTarget?.samples
        uniforms.update(this, frame)
      })
      const drawn = technique.readsAround ? this.#inputTexture() : undefined
      const inputs: Record<string, Node | undefined> = { inputBuffer: drawn, depthBuffer: depth }
      const lines = new Set(['uniform sampler2D inputBuffer, depthBuffer;'])
      if (builder.renderer.logarithmicDepthBuffer) lines.add('#define USE_LOGARITHMIC_DEPTH_BUFFER')
      const scope = { self: this, technique, prefix: 'rn_' }
      const code = link(effectCode(technique, this[STATE], true), scope, (line) => lines.add(line))
      const module = new GlslModule({
        stage: 'fragment',
        sources: [{ code: [...lines, code].join('\n') }],
        prefix: nextPrefix(builder),
        resolve: ({ name }) => inputs[name] ?? uniforms.nodes[name.slice(scope.prefix.length)],
      })
      const [input, output] = [vec4(drawn?.sample(uv()) ?? typed<'vec4'>(this.input)).toVar(), property('vec4')]
      // This renderer's UVs start at the top.
      module.call('mainImage', input, vec2(uv().x, uv().y.oneMinus()), output)
      return output
    })()
  }

  /** Frees its render targets: that of `exclude`, and one for an input which isn't a pass or a texture. */
  override dispose(): void {
    this.#joined?.delete(this)
    this.#freeTargets()
    super.dispose()
  }

  #join(scenePass: PassNode | undefined): void {
    this.#joined?.delete(this)
    // A pass with several outputs can't be enlarged into.
    const canJoin = scenePass && !(this[EFFECT].drawSmall && scenePass.getMRT())
    this.#joined = canJoin ? effectsOf(scenePass).add(this) : undefined
    if (!canJoin && this[EFFECT].drawSmall)
      this[STATE].warn('no pass', "can't draw the scene small. Make its input from pass(scene, camera), without MRT.")
  }

  #freeTargets(): void {
    this[EFFECT].free()
    const { texture, input } = this.#drawn ?? {}
    if (texture !== input && 'isRTTNode' in texture!) texture.dispose()
  }

  /** @internal Only postprocessing's composer calls this. */
  setSize(): never {
    throw wrongRenderer(this[STATE].label, true)
  }

  #inputTexture(): TextureNode {
    const { input } = this
    if (this.#drawn?.input !== input) {
      this.#freeTargets()
      // A texture that is read at UVs of its own, as a pixelation is, would lose them to `sample`.
      const isResampled = (input as TextureNode).uvNode && !('isRTTNode' in input)
      this.#drawn = { input, texture: isResampled ? rtt(input) : convertToTexture(input) }
    }
    return this.#drawn.texture
  }

  #drawExcluded(nodeFrame: NodeFrame): boolean {
    const objects = excludedBy(this)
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

const joined = /* @__PURE__ */ new WeakMap<PassNode, Set<AnyEffect>>()

/** The effects that have a say in how a pass draws its scene. */
function effectsOf(scenePass: PassNode): Set<AnyEffect> {
  if (joined.has(scenePass)) return joined.get(scenePass)!
  const effects = new Set<AnyEffect>()
  joined.set(scenePass, effects)
  wrapMethod(scenePass, 'updateBefore', (draw) => (nodeFrame: NodeFrame) => {
    const showing = [...effects].filter(changesScene)
    for (const effect of showing) measure(effect[EFFECT].frame, nodeFrame.renderer!, null)
    drawSceneFor(showing, nodeFrame.renderer as never, () => draw.call(scenePass, nodeFrame))
  })
  return effects
}

function measure(frame: Frame, renderer: Renderer, target = renderer.getRenderTarget()): void {
  if (target) frame.size.set(target.width, target.height)
  else renderer.getDrawingBufferSize(frame.size)
  // In drei's View, the whole frame ends up in a part of the canvas.
  const { z, w } = renderer.getViewport(viewport)
  const { x, y } = renderer.getSize(canvas)
  if (renderer.getScissorTest()) frame.size.set((frame.size.x * z) / x, (frame.size.y * w) / y)
  frame.logarithmicFrom = renderer.logarithmicDepthBuffer ? 'near' : undefined
}

export type EffectClass<P extends Parameters> = (new (
  options: Inputs<P> & EffectInput,
) => TechniqueEffect<Inputs<P>> & Values<P> & Omit<Vec4, keyof P | keyof TechniqueEffect>) & {
  readonly definition: EffectDefinition<P>
}

/** An effect for three's own pipeline. Only a definition with `texels` needs `drawSmallFor`. */
export const effectClassOf = <P extends Parameters>(
  definition: EffectDefinition<P>,
  drawSmallFor?: DrawSmallFor,
): EffectClass<P> => createEffectClass(TechniqueEffect, definition as EffectDefinition, drawSmallFor)
