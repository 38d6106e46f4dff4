import { BlendFunction, Effect, EffectAttribute } from 'postprocessing'
import { Vector2, type Camera, type Scene, type WebGLRenderer, type WebGLRenderTarget } from 'three'
import type { EffectDefinition, Frame } from '../core/effect-definition.js'
import { effectCode, effectTechniqueOf, hasExclusions } from '../core/effect-code.js'
import { EFFECT, type EffectState } from '../core/effect-state.js'
import { defineAccessors, ParameterState, STATE, type HasParameters } from '../core/parameter-state.js'
import type { Inputs, Parameters, Values } from '../core/parameters.js'
import { excludedBy, rootOf } from '../scene/exclusion.js'
import { WebGLExclusion } from './exclusion.js'
import { HIGH_PRECISION, Linker } from './linker.js'

/** One technique over the whole frame. */
export class TechniqueEffect<Options extends object = object> extends Effect implements HasParameters {
  /** @internal */
  readonly [STATE]: ParameterState
  /** @internal */
  readonly [EFFECT]: EffectState
  readonly #exclusion = new WebGLExclusion()
  #renderer: WebGLRenderer | undefined

  constructor(technique: EffectDefinition, options?: Options & { camera?: Camera }) {
    super(`${technique.name}Effect`, '', {
      attributes: technique.readsDepth ? EffectAttribute.CONVOLUTION | EffectAttribute.DEPTH : EffectAttribute.NONE,
      blendFunction: BlendFunction.SRC,
    })
    const { target } = this.#exclusion
    const { camera, ...values } = { ...options }
    if (technique.readsDepth && !camera?.isCamera)
      throw new Error(`${this.name} reads depth, so it needs the scene's camera. Pass { camera }.`)
    const frame = { camera, size: new Vector2(1, 1), excluded: target.texture } as Frame
    this[EFFECT] = { technique, frame, runsOwnClock: true, free: () => this.#exclusion.dispose() }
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
    const objects = excludedBy(this, this[EFFECT])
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
    if (!hasExclusions(this[STATE])) this[EFFECT].free()
    this.#prepareExclusion()
  }
}

/** An effect that reads depth needs the scene's camera. */
export type EffectClass<P extends Parameters> = (new (
  options?: Inputs<P> & { camera?: Camera },
) => TechniqueEffect<Inputs<P>> & Values<P>) & { readonly definition: EffectDefinition<P> }

/** An effect for postprocessing's composer. */
export function effectClassOf<P extends Parameters>(definition: EffectDefinition<P>): EffectClass<P> {
  const technique = effectTechniqueOf(definition as EffectDefinition)
  class DefinedEffect extends TechniqueEffect<Inputs<P>> {
    static readonly definition = definition

    constructor(options?: Inputs<P>) {
      super(technique, options)
    }
  }
  defineAccessors(DefinedEffect.prototype, technique.parameters)
  return Object.defineProperty(DefinedEffect, 'name', { value: `${definition.name}Effect` }) as never
}
