import { BlendFunction, Effect, EffectAttribute } from 'postprocessing'
import { Vector2, type Camera, type Scene, type WebGLRenderer, type WebGLRenderTarget } from 'three'
import exclusion from '../../shaders/lib/exclusion.glsl'
import { EFFECT, type EffectState } from '../core/effect-state.js'
import type { Inputs, Parameters, Values } from '../core/parameters.js'
import type { Definition, Frame } from '../core/definition.js'
import { defineAccessors, ParameterState, STATE, type HasParameters } from '../core/parameter-state.js'
import { excludedBy, exclusionUniforms, rootOf } from '../scene/exclusion.js'
import { camerasOf, WebGLExclusion } from './exclusion.js'
import { HIGH_PRECISION, Linker } from './linker.js'

export interface EffectTechnique<P extends Parameters> extends Definition<P, Frame> {
  /** postprocessing renames functions but not global constants or structs, so these sources must have none. */
  sources: string[]
  /**
   * Sets `outputColor` and `$rnMask` from `inputColor` and `uv`. Both colours are premultiplied by alpha. `$spared` is
   * how much of the pixel will be put back for `exclude`.
   */
  main(self: Values<P>): string
  attributes?: EffectAttribute
}

/** One technique over the whole frame. */
export class TechniqueEffect<Options extends object = object> extends Effect implements HasParameters {
  /** @internal */
  readonly [STATE]: ParameterState
  /** @internal */
  readonly [EFFECT]: EffectState<EffectTechnique<Parameters>>
  readonly #exclusion = new WebGLExclusion()
  #renderer: WebGLRenderer | undefined

  constructor(technique: EffectTechnique<Parameters>, options?: Options) {
    super(`${technique.name}Effect`, '', {
      attributes: technique.attributes ?? EffectAttribute.NONE,
      blendFunction: BlendFunction.SRC,
    })
    const { target } = this.#exclusion
    const frame = { size: new Vector2(1, 1), excluded: target.texture } as Frame
    this[EFFECT] = { technique, frame, runsOwnClock: true, free: () => target.dispose() }
    this[STATE] = new ParameterState(this.name, technique.parameters)
    if (options) this.setValues(options)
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
    frame.logarithmicDepth = renderer.capabilities.logarithmicDepthBuffer
    frame.size.set(inputBuffer.width, inputBuffer.height)
    frame.multisampled = inputBuffer.samples > 0
    if (runsOwnClock) this[STATE].clock.advance(delta)
    frame.excludes = this.#hasExclusions && this.#drawExcluded(renderer, inputBuffer)
  }

  override dispose(): void {
    this[EFFECT].free()
    super.dispose()
  }

  get #hasExclusions(): boolean {
    return (this[STATE].values.exclude as unknown[]).length > 0
  }

  #prepareExclusion(): void {
    if (!this.#hasExclusions) this[EFFECT].free()
    else if (this.#renderer && !this[EFFECT].frame.camera) camerasOf(this.#renderer)
  }

  #drawExcluded(renderer: WebGLRenderer, inputBuffer: WebGLRenderTarget): boolean {
    const { technique, frame } = this[EFFECT]
    const objects = excludedBy(this, technique)
    const scene = objects.map(rootOf).find((root) => (frame.scene ? root === frame.scene : 'isScene' in root))
    const camera = scene && (frame.camera ?? camerasOf(renderer).get(scene))
    if (camera) this.#exclusion.render(renderer, scene as Scene, camera, objects, inputBuffer)
    return !!camera
  }

  #link(): void {
    const { technique, frame } = this[EFFECT]
    const linker = new Linker(frame)
    const declarations = new Set<string>()
    const showMask = this[STATE].values.view === 'mask' ? 'outputColor = vec4(vec3(saturate($rnMask)), 1.0);' : ''
    const spare =
      'outputColor = $spared < 1.0 ? mix(outputColor, inputColor, $spared) : inputColor; $rnMask *= 1.0 - $spared;'
    const main = `void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) {
      float $rnMask, $spared = ${this.#hasExclusions ? '$excludes ? excludedShare($excluded, uv) : 0.0' : '0.0'};
      ${technique.main(this as never)}
      outputColor.rgb = clamp(outputColor.rgb, 0.0, 6e4);
      ${this.#hasExclusions ? spare : ''}
      ${showMask}
    }`
    const linked = linker.link(main, this, technique, 'rn_', declarations)

    this.uniforms.clear()
    for (const [name, uniform] of Object.entries(linker.uniforms)) this.uniforms.set(name, uniform as never)
    this.setFragmentShader([HIGH_PRECISION, ...declarations, exclusion, ...technique.sources, linked].join('\n'))
    this.#prepareExclusion()
  }
}

export type EffectClass<P extends Parameters> = new (options?: Inputs<P>) => TechniqueEffect<Inputs<P>> & Values<P>

/** An effect for postprocessing's composer, from its description and its lines of GLSL. */
export function defineEffect<P extends Parameters>(
  description: Definition<P, Frame>,
  code: Omit<EffectTechnique<P>, keyof Definition<P, Frame>>,
): EffectClass<P> {
  const technique = { ...description, ...code, uniforms: { ...description.uniforms, ...exclusionUniforms } }
  class DefinedEffect extends TechniqueEffect<Inputs<P>> {
    constructor(options?: Inputs<P>) {
      super(technique as EffectTechnique<Parameters>, options)
    }
  }
  defineAccessors(DefinedEffect.prototype, technique.parameters)
  return DefinedEffect as EffectClass<P>
}
