// Every hook into WebGPURenderer. They go on with the first layer, and come off when the last one leaves.
// scene/hooks.ts has those that both back ends share.
import { Object3D, type Mesh } from 'three'
import { WebGPURenderer } from 'three/webgpu'
import { TECHNIQUE, type Backend } from '../core/layer.js'
import { wrongRenderer } from '../core/wrong-renderer.js'
import { shared, wrapMethod } from '../scene/intercept.js'
import { bindingOf } from '../scene/stack.js'
import { drawWithLayers } from './draw.js'
import { compiling } from './stand-in.js'

export const webgpu: Backend = { nodes: true }

export const drawHooks = /* @__PURE__ */ shared(() => [
  // Every draw comes through here, before the renderer has chosen a program for it. So does `compileAsync`.
  wrapMethod(WebGPURenderer.prototype, 'renderObject', drawWithLayers),
  // Nothing that a call may be working on is freed before it ends.
  wrapMethod(
    WebGPURenderer.prototype,
    'compileAsync',
    (inner) =>
      function (this: WebGPURenderer, ...args) {
        const done = inner.apply(this, args)
        const forget = (): unknown => compiling.delete(done)
        compiling.add(done)
        done.then(forget, forget)
        return done
      },
  ),
  // A WebGLRenderer would leave these layers out in silence.
  wrapMethod(
    Object3D.prototype,
    'onBeforeRender',
    (inner) =>
      function (this: Mesh, renderer, scene, camera, geometry, material, group) {
        const binding = renderer?.isWebGLRenderer && bindingOf(this, material)
        if (binding && binding.backend.nodes)
          throw wrongRenderer(`${binding.plan.layers[0][TECHNIQUE].name}Layer`, true)
        return inner.call(this, renderer, scene, camera, geometry, material, group)
      },
  ),
])
