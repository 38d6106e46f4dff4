import { Color, WebGLRenderTarget, type Camera, type Object3D, type Scene, type WebGLRenderer } from 'three'
import { Exclusion, type Blending } from '../scene/exclusion.js'
import { assign, override, undoAfter, wrapMethod, type Undo } from '../scene/intercept.js'

const black = /* @__PURE__ */ new Color(0)

export class WebGLExclusion extends Exclusion<WebGLRenderTarget> {
  /** The camera with which each scene was last drawn. An `EffectPass` doesn't hand its own to its effects. */
  readonly cameras = new WeakMap<Object3D, Camera>()
  #unwatch: Undo | undefined

  constructor() {
    super(new WebGLRenderTarget())
  }

  /** Fills `cameras`, until `dispose`. */
  watch(renderer: WebGLRenderer): void {
    this.#unwatch ??= wrapMethod(renderer, 'render', (inner) => (scene, camera) => {
      inner.call(renderer, scene, camera)
      this.cameras.set(scene, camera)
    })
  }

  dispose(): void {
    this.#unwatch = void this.#unwatch?.()
    this.target.dispose()
  }

  render(renderer: WebGLRenderer, scene: Scene, camera: Camera, objects: Object3D[], like: WebGLRenderTarget): void {
    const { renderBufferDirect, state, shadowMap } = renderer
    const { setMaterial } = state
    let drawn: Object3D

    const noteObject: typeof renderBufferDirect = (...args) => {
      drawn = args[4]
      renderBufferDirect.apply(renderer, args)
    }
    const setBlending: typeof setMaterial = (...args) => {
      setMaterial(...args)
      // A mirror, or the pass for transmission, draws elsewhere in the middle of this.
      const blend = renderer.getRenderTarget() === this.target && this.blendingOf(drawn, args[0])
      if (blend) apply(state, blend)
    }
    renderer.renderBufferDirect = noteObject
    const undos = [
      // If a layer has hooked the renderer meanwhile, its wrapper has to stay.
      () => renderer.renderBufferDirect === noteObject && (renderer.renderBufferDirect = renderBufferDirect),
      override(state, { setMaterial: setBlending }),
      assign(shadowMap, { autoUpdate: false, needsUpdate: false }),
    ]
    undoAfter(undos, () => this.drawWith(renderer, scene, objects, like, () => renderer.render(scene, camera)))
  }
}

function apply(state: WebGLRenderer['state'], blend: Blending): void {
  const { blending, blendEquation: add, blendSrc, blendDst, blendSrcAlpha } = blend
  if (!blending) return state.buffers.color.setMask(false)
  const setBlending = state.setBlending as (...args: unknown[]) => void
  setBlending(blending, add, blendSrc, blendDst, add, blendSrcAlpha, blendDst, black, 0, false)
}
