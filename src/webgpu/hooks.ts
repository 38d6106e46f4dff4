// Every hook into WebGPURenderer. They go on with the first layer, and come off when the last one leaves.
// scene/hooks.ts has those that both back ends share.
import { Object3D, type Camera, type Mesh } from 'three'
import { WebGPURenderer } from 'three/webgpu'
import { TECHNIQUE, type Backend } from '../core/layer.js'
import { wrongRenderer } from '../core/wrong-renderer.js'
import type { FrameDrawer } from '../scene/frame/drawer.js'
import { aroundMethod, shared, WeakList, wrapMethod, type Method, type Undo } from '../scene/intercept.js'
import { bindingOf } from '../scene/stack.js'
import { drawWithLayers } from './draw.js'
import { compiling } from './stand-in.js'

export const webgpu: Backend = { nodes: true }

/** Filled in with the first definition that may read the frame, so that other bundles do without that code. */
export const frames: { createDrawer?(renderer: WebGPURenderer, render: Method): FrameDrawer } = {}

const renderers = /* @__PURE__ */ new WeakList<WebGPURenderer>()
const drawers = /* @__PURE__ */ new WeakMap<WebGPURenderer, FrameDrawer>()
/** three's own `render`, while the hooks are on. */
let render: Method | undefined

function begin(renderer: WebGPURenderer, scene: Object3D, camera: Camera, isCompiling?: boolean): Undo | undefined {
  if (render && frames.createDrawer && !drawers.has(renderer) && renderer.hasInitialized()) {
    drawers.set(renderer, frames.createDrawer(renderer, render))
    renderers.add(renderer)
  }
  return drawers.get(renderer)?.begin(scene, camera, isCompiling)
}

function freeDrawers(): void {
  render = undefined
  for (const renderer of renderers.take()) {
    drawers.get(renderer)!.dispose()
    drawers.delete(renderer)
  }
}

const trackingCompiles = (compileAsync: Method): Method =>
  function (this: WebGPURenderer, ...args) {
    const end = begin(this, args[0], args[1], true)
    const done = compileAsync.apply(this, args)
    end?.()
    const forget = (): unknown => compiling.delete(done)
    compiling.add(done)
    done.then(forget, forget)
    return done
  }

const checkingRenderer = (onBeforeRender: Method): Method =>
  function (this: Mesh, renderer, scene, camera, geometry, material, group) {
    const binding = renderer?.isWebGLRenderer && bindingOf(this, material)
    if (binding && binding.backend.nodes) throw wrongRenderer(`${binding.plan.layers[0][TECHNIQUE].name}Layer`, true)
    return onBeforeRender.call(this, renderer, scene, camera, geometry, material, group)
  }

export const drawHooks = /* @__PURE__ */ shared(() => {
  render = WebGPURenderer.prototype.render
  return [
    freeDrawers,
    // The buffers that layers read are drawn before their scene.
    aroundMethod(WebGPURenderer.prototype, 'render', (renderer, scene, camera) => begin(renderer, scene, camera)),
    // Every draw comes through here, before the renderer has chosen a program for it. So does `compileAsync`.
    wrapMethod(WebGPURenderer.prototype, 'renderObject', drawWithLayers),
    // No stand-in is freed while a call of `compileAsync` may be working on it.
    wrapMethod(WebGPURenderer.prototype, 'compileAsync', trackingCompiles),
    // A WebGLRenderer would leave these layers out in silence.
    wrapMethod(Object3D.prototype, 'onBeforeRender', checkingRenderer),
  ]
})
