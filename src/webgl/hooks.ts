// Every hook into WebGLRenderer. They go on with the first layer, and come off when the last one leaves.
// scene/hooks.ts has those that both back ends share.
import { Camera, Material, Object3D, Scene, WebGLRenderer, type Mesh } from 'three'
import { TECHNIQUE, type Backend } from '../core/layer.js'
import { wrongRenderer } from '../core/wrong-renderer.js'
import type { FrameDrawer } from '../scene/frame/drawer.js'
import { aroundMethod, override, shared, WeakList, wrapMethod, type Method, type Undo } from '../scene/intercept.js'
import { bindingOf } from '../scene/stack.js'
import { compileHooks } from './compile.js'
import { Draws } from './draw.js'
import { precompile } from './precompile.js'

export const webgl: Backend = { nodes: false }

/** Filled in with the first definition that may read the frame, so that other bundles do without that code. */
export const frames: { createDrawer?(renderer: WebGLRenderer, draws: Draws, render: Method): FrameDrawer } = {}

interface Hooked {
  draws: Draws
  begin(scene: Object3D, camera: Camera, isCompiling?: boolean): Undo | undefined
  undos: Undo[]
}

const renderers = /* @__PURE__ */ new WeakList<WebGLRenderer>()
const hooked = /* @__PURE__ */ new WeakMap<WebGLRenderer, Hooked>()

/** A renderer's methods are its own, and not its prototype's, so each renderer is hooked when it is first seen. */
function hookRenderer(renderer: WebGLRenderer): Hooked {
  const found = hooked.get(renderer)
  if (found) return found
  const [draws, { render }] = [new Draws(renderer, renderer.renderBufferDirect), renderer]
  let drawer: FrameDrawer | undefined
  // A wrapper that other code has wrapped again stays, and must then only pass its calls on.
  let [isOn, isAwaited] = [true, false]
  const begin: Hooked['begin'] = (...args) =>
    isOn ? (drawer ??= frames.createDrawer?.(renderer, draws, render))?.begin(...args) : undefined
  const drawWithLayers =
    (inner: Method): Method =>
    (...args) =>
      (isOn ? draws.run : inner).apply(renderer, args as never)
  const undos = [
    () => void (isOn = false),
    () => drawer?.dispose(),
    // The buffers that layers read are drawn before their scene.
    aroundMethod(renderer, 'render', (_, scene: Object3D, camera: Camera) => begin(scene, camera)),
    // Every draw comes through here, with the mesh and the material.
    wrapMethod(renderer, 'renderBufferDirect', drawWithLayers),
    // These two make programs without a draw.
    wrapMethod(renderer, 'compile', (inner) => (root, camera, scene) => {
      if (!isOn) return inner.call(renderer, root, camera, scene)
      const end = begin(root, camera, true)
      try {
        return precompile(renderer, draws, inner, [root, camera, scene], isAwaited)
      } finally {
        end?.()
      }
    }),
    aroundMethod(renderer, 'compileAsync', () => {
      isAwaited = true
      return () => (isAwaited = false)
    }),
  ]
  renderers.add(renderer)
  return hooked.set(renderer, { draws, begin, undos }).get(renderer)!
}

/** The render in which a renderer is first seen. It began without the hook on `render`, so another hook ends it. */
let firstRender: { camera: Camera; end?: Undo } | undefined

function endFirstRender(): void {
  firstRender = void firstRender?.end?.()
}

/** Wraps `onBeforeRender` and `onBeforeShadow`. Each gets the renderer first, and the scene's camera third. */
const findingRenderer = (inner: Method): Method =>
  function (this: Mesh, renderer, scene, camera, ...rest) {
    if (!renderer?.isWebGLRenderer) {
      const binding = renderer?.isWebGPURenderer && bindingOf(this, rest[1])
      // An error that is thrown in the middle of a render would leave a WebGPURenderer broken.
      if (binding && !binding.backend.nodes) {
        binding.isRefused = true
        console.error(wrongRenderer(`${binding.plan.layers[0][TECHNIQUE].name}Layer`, false))
      }
    } else if (this === scene && !hooked.has(renderer)) {
      firstRender = { camera, end: hookRenderer(renderer).begin(scene, camera) }
      queueMicrotask(endFirstRender)
    }
    if (renderer?.isWebGLRenderer) hookRenderer(renderer).draws.camera = camera
    return inner.call(this, renderer, scene, camera, ...rest)
  }

/** The renderers that were hooked when the last layer left. The next layer hooks them again at once. */
const unhooked = /* @__PURE__ */ new WeakList<WebGLRenderer>()

export const drawHooks = /* @__PURE__ */ shared(() => {
  for (const renderer of unhooked.take()) hookRenderer(renderer)
  return [
    // three has no list of its renderers. These are called before the first draw of a render.
    wrapMethod(Object3D.prototype, 'onBeforeRender', findingRenderer),
    wrapMethod(Object3D.prototype, 'onBeforeShadow', findingRenderer),
    aroundMethod(Scene.prototype, 'onAfterRender', (_, _renderer, _scene, camera: Camera) => {
      if (camera === firstRender?.camera) endFirstRender()
    }),
    // The layers' code goes into a shader, and into its key, through these. They change nothing outside a layered draw.
    wrapMethod(Material.prototype, 'onBeforeCompile', compileHooks.onBeforeCompile),
    wrapMethod(Material.prototype, 'customProgramCacheKey', compileHooks.customProgramCacheKey),
    () => {
      for (const renderer of renderers.take()) {
        for (const undo of hooked.get(renderer)!.undos) undo()
        hooked.delete(renderer)
        unhooked.add(renderer)
      }
    },
  ]
})

/**
 * Finds a renderer whose first call is `compile`, which passes the renderer to no callback. `compile` looks for lights
 * with `traverseVisible`, first in the scene and then in the object, and soon reads the renderer's `outputColorSpace`.
 * That getter hooks the renderer, and compiles the object with its layers.
 */
export const firstCompileHooks = /* @__PURE__ */ shared(() => {
  const { get, set } = Object.getOwnPropertyDescriptor(WebGLRenderer.prototype, 'outputColorSpace')!
  const roots: Object3D[] = []
  let depth = 0
  const noteRoot = (inner: Method): Method =>
    function (this: Object3D, callback) {
      if (!depth && roots.push(this) === 1) queueMicrotask(() => (roots.length = 0))
      depth++
      try {
        return inner.call(this, callback)
      } finally {
        depth--
      }
    }
  return [
    wrapMethod(Object3D.prototype, 'traverseVisible', noteRoot),
    override(WebGLRenderer.prototype, {
      get outputColorSpace() {
        const renderer = this as WebGLRenderer
        if (roots.length && !hooked.has(renderer)) {
          const [root, before] = [roots.at(-1)!, roots.at(-2)]
          hookRenderer(renderer)
          renderer.compile(root, new Camera(), 'isScene' in root ? undefined : (before as never))
        }
        return get!.call(this)
      },
      set outputColorSpace(space) {
        set!.call(this, space)
      },
    }),
  ]
})
