// All that the kit knows of postprocessing.
import { BlendFunction, Effect, EffectAttribute, EffectComposer, RenderPass, type Pass } from 'postprocessing'
import type { Camera, Scene, WebGLRenderer, WebGLRenderTarget } from 'three'
import type { EffectDefinition } from '../core/effect-definition.js'
import { effectCode, hasExclusions, type EffectTechnique } from '../core/effect-code.js'
import { createEffectState, EFFECT, type AnyEffect, type EffectState } from '../core/effect-state.js'
import { ParameterState, STATE, type HasParameters } from '../core/parameter-state.js'
import type { Inputs, Parameters, Values } from '../core/parameters.js'
import { createEffectClass, type DrawSmallFor } from '../scene/effect-class.js'
import { changesScene, drawSceneFor } from '../scene/effect-scene.js'
import { excludedBy, rootOf } from '../scene/exclusion.js'
import { aroundMethod, override, type Undo } from '../scene/intercept.js'
import { WebGLExclusion } from './exclusion.js'
import { HIGH_PRECISION, Linker } from './linker.js'

let composerHook: Undo | undefined

/** A composer's own `multisampling`, while that is turned off because the scene is drawn small. */
const suspendedSamples = /* @__PURE__ */ new WeakMap<EffectComposer, number>()

const effectsOf = (pass: Pass): AnyEffect[] =>
  ((pass.enabled && (pass as { effects?: AnyEffect[] }).effects) || []).filter((effect) => EFFECT in effect)

/** Runs before each `render` of a composer. postprocessing calls no effect before the scene is drawn. */
function prepareScenePass(composer: EffectComposer): Undo | void {
  const scenePass = composer.passes.find((pass) => pass.enabled && pass instanceof RenderPass)
  const effects = scenePass ? composer.passes.flatMap(effectsOf).filter(changesScene) : []
  const samples = composer.multisampling || suspendedSamples.get(composer) || 0
  const isSmall = effects.some((effect) => effect[EFFECT].drawSmall)
  if (isSmall || suspendedSamples.delete(composer)) composer.multisampling = isSmall ? 0 : samples
  if (isSmall) suspendedSamples.set(composer, samples)
  if (!effects.length) return

  for (const effect of effects) effect[EFFECT].frame.size.set(composer.inputBuffer.width, composer.inputBuffer.height)
  const draw = scenePass!.render.bind(scenePass)
  return override(scenePass!, {
    render: (renderer: WebGLRenderer, ...rest: [WebGLRenderTarget, WebGLRenderTarget]) =>
      drawSceneFor(effects, renderer, () => draw(renderer, ...rest)),
  })
}

/** Sizes all of a composer's buffers and passes. Its own `setSize` would resize the canvas too. */
export function fitComposer(composer: EffectComposer, width: number, height: number): void {
  const { inputBuffer, outputBuffer, passes, depthRenderTarget } = composer as EffectComposer & {
    depthRenderTarget?: WebGLRenderTarget
  }
  for (const part of [inputBuffer, outputBuffer, depthRenderTarget, ...passes]) part?.setSize(width, height)
}

/** One technique over the whole frame. */
export class TechniqueEffect<Options extends object = object> extends Effect implements HasParameters {
  /** @internal */
  readonly [STATE]: ParameterState
  /** @internal */
  readonly [EFFECT]: EffectState
  readonly #exclusion = new WebGLExclusion()
  #renderer: WebGLRenderer | undefined

  constructor(technique: EffectTechnique, options?: Options & { camera?: Camera }) {
    super(`${technique.name}Effect`, '', {
      attributes:
        (technique.readsAround ? EffectAttribute.CONVOLUTION : 0) | (technique.readsDepth ? EffectAttribute.DEPTH : 0),
      blendFunction: BlendFunction.SRC,
    })
    const { camera, ...values } = { ...options }
    if (technique.readsDepth && !camera?.isCamera)
      throw new Error(`${this.name} reads depth, so it needs the scene's camera. Pass { camera }.`)
    this[EFFECT] = createEffectState(technique, camera, this.#exclusion)
    this[STATE] = new ParameterState(this.name, technique.parameters)
    this[STATE].setAll(values)
    this[STATE].onProgramChange = () => this.#link()
    this.#link()
  }

  /** Sets several props, such as a preset's. `undefined` restores a default. */
  setValues(options: Options): this {
    this[STATE].setAll(options)
    return this
  }

  override set mainCamera(camera: Camera) {
    this[EFFECT].frame.camera = camera
  }

  override set mainScene(scene: Scene) {
    this[EFFECT].frame.scene = scene
  }

  override initialize(renderer: WebGLRenderer): void {
    this.#renderer = renderer
    const { technique } = this[EFFECT]
    if (technique.readsDepth || technique.texels)
      composerHook ??= aroundMethod(EffectComposer.prototype, 'render', prepareScenePass)
    this.#prepareExclusion()
  }

  override update(renderer: WebGLRenderer, inputBuffer: WebGLRenderTarget, delta = 0): void {
    const { frame, runsOwnClock } = this[EFFECT]
    frame.logarithmicFrom = renderer.capabilities.logarithmicDepthBuffer ? 'eye' : undefined
    frame.size.set(inputBuffer.width, inputBuffer.height)
    frame.multisampled = inputBuffer.samples > 0
    this.#prepareExclusion()
    if (runsOwnClock) this[STATE].clock.advance(delta)
    frame.excludes = hasExclusions(this[STATE]) && this.#drawExcluded(renderer, inputBuffer)
  }

  override dispose(): void {
    this[EFFECT].free()
    super.dispose()
  }

  #prepareExclusion(): void {
    if (hasExclusions(this[STATE]) && this.#renderer && !this[EFFECT].frame.camera)
      this.#exclusion.watch(this.#renderer)
  }

  #drawExcluded(renderer: WebGLRenderer, inputBuffer: WebGLRenderTarget): boolean {
    const { frame } = this[EFFECT]
    const objects = excludedBy(this)
    const scene = objects.map(rootOf).find((root) => (frame.scene ? root === frame.scene : 'isScene' in root))
    const camera = scene && (frame.camera ?? this.#exclusion.cameras.get(scene))
    if (camera) this.#exclusion.render(renderer, scene as Scene, camera, objects, inputBuffer)
    return !!camera
  }

  #link(): void {
    const { technique, frame } = this[EFFECT]
    const linker = new Linker(frame)
    const declarations = new Set<string>()
    const scope = { self: this, technique, prefix: 'rn_' }
    const linked = linker.link(effectCode(technique, this[STATE], false), scope, declarations)

    this.uniforms.clear()
    for (const [name, uniform] of Object.entries(linker.uniforms)) this.uniforms.set(name, uniform as never)
    this.setFragmentShader([HIGH_PRECISION, ...declarations, linked].join('\n'))
    if (!hasExclusions(this[STATE])) this.#exclusion.dispose()
    this.#prepareExclusion()
  }
}

/** An effect that reads depth needs the scene's camera. */
export type EffectClass<P extends Parameters> = (new (
  options?: Inputs<P> & { camera?: Camera },
) => TechniqueEffect<Inputs<P>> & Values<P>) & { readonly definition: EffectDefinition<P> }

/** An effect for postprocessing's composer. Only a definition with `texels` needs `drawSmallFor`. */
export const effectClassOf = <P extends Parameters>(
  definition: EffectDefinition<P>,
  drawSmallFor?: DrawSmallFor,
): EffectClass<P> => createEffectClass(TechniqueEffect, definition as EffectDefinition, drawSmallFor)
