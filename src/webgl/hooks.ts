// Every hook into WebGLRenderer. They go on with the first layer, and come off when the last one leaves.
// scene/hooks.ts has those that both back ends share.
import { Camera, Material, Object3D, WebGLRenderer, type Mesh } from 'three'
import { TECHNIQUE, type Backend } from '../core/layer.js'
import { wrongRenderer } from '../core/wrong-renderer.js'
import { override, shared, WeakList, wrapMethod, type Method, type Undo } from '../scene/intercept.js'
import { bindingOf } from '../scene/stack.js'
import { compileHooks } from './compile.js'
import { Draws } from './draw.js'
import { precompile } from './precompile.js'

export const webgl: Backend = { nodes: false }

const renderers = /* @__PURE__ */ new WeakList<WebGLRenderer>()
const hooked = /* @__PURE__ */ new WeakMap<WebGLRenderer, { draws: Draws; undos: Undo[] }>()

/** A renderer's methods are its own, and not its prototype's, so each renderer is hooked when it is first met. */
function meet(renderer: WebGLRenderer): Draws {
  const known = hooked.get(renderer)
  if (known) return known.draws
  const draws = new Draws(renderer, renderer.renderBufferDirect)
  let isAwaited = false
  const undos = [
    // Every draw comes through here, with the mesh and the material.
    wrapMethod(renderer, 'renderBufferDirect', () => draws.run),
    // These two make programs without a draw.
    wrapMethod(
      renderer,
      'compile',
      (inner) =>
        (...args) =>
          precompile(renderer, draws, inner, args as never, isAwaited),
    ),
    wrapMethod(renderer, 'compileAsync', (inner) => (...args) => {
      isAwaited = true
      try {
        return inner.apply(renderer, args)
      } finally {
        isAwaited = false
      }
    }),
  ]
  renderers.add(renderer)
  hooked.set(renderer, { draws, undos })
  return draws
}

/** Both are told of the renderer first. A scene is told of its camera, and so is a mesh before its shadow is drawn. */
const meeting = (inner: Method): Method =>
  function (this: Mesh, renderer, scene, camera, ...rest) {
    if (!renderer?.isWebGLRenderer) {
      const binding = renderer?.isWebGPURenderer && bindingOf(this, rest[1])
      if (binding && !binding.backend.nodes)
        throw wrongRenderer(`${binding.plan.layers[0][TECHNIQUE].name}Layer`, false)
    } else meet(renderer).camera = camera
    return inner.call(this, renderer, scene, camera, ...rest)
  }

export const drawHooks = /* @__PURE__ */ shared(() => [
  // three has no list of its renderers. These are called before the first draw of a render.
  wrapMethod(Object3D.prototype, 'onBeforeRender', meeting),
  wrapMethod(Object3D.prototype, 'onBeforeShadow', meeting),
  // The layers' code goes into a shader, and into its key, through these. They change nothing outside a layered draw.
  wrapMethod(Material.prototype, 'onBeforeCompile', compileHooks.onBeforeCompile),
  wrapMethod(Material.prototype, 'customProgramCacheKey', compileHooks.customProgramCacheKey),
  () => {
    for (const renderer of renderers.take()) {
      for (const undo of hooked.get(renderer)!.undos) undo()
      hooked.delete(renderer)
    }
  },
])

/**
 * `compile` calls no hook that tells of its renderer, which may not have been met yet. But it looks for lights with
 * `traverseVisible`, first in the scene and then in the object, and soon reads the renderer's `outputColorSpace`. That
 * is the time to compile them with their layers.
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
          meet(renderer)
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
