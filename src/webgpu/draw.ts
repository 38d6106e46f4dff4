// Layers join a draw at the last moment, when the renderer is handed a stand-in for the user's material.
import type { Material, Object3D } from 'three'
import { WebGPURenderer } from 'three/webgpu'
import type { Method } from '../scene/intercept.js'
import { passOf } from '../core/layer.js'
import { bindingOf, MESH_LAYERS, originalOf, viewOf, type LayeredMesh } from '../scene/stack.js'
import { compiling, standInFor } from './stand-in.js'

let isIntercepted = false

/** Makes every WebGPURenderer draw layers. It has no hook that comes before a mesh's first draw is chosen. */
export function interceptDraws(): void {
  if (isIntercepted) return
  isIntercepted = true
  const prototype = WebGPURenderer.prototype
  const { renderObject, compileAsync } = prototype as unknown as Record<string, Method>

  prototype.renderObject = function (
    object: Object3D,
    scene,
    camera,
    geometry,
    given: Material,
    group,
    lights,
    clipping,
    passId,
  ) {
    const mesh = object as LayeredMesh
    const shown = mesh[MESH_LAYERS]?.adopt(mesh, given) ?? given
    const view = viewOf(shown)
    const found = bindingOf(mesh, shown)
    const binding = found?.stack.backend.nodes ? found : undefined
    const standIn = (binding || view?.numbers) && standInFor(binding, view, passOf(this, this.info.calls))
    // Shadows are drawn in the middle of another mesh's draw.
    const numbers = standIn?.numbers
    standIn?.setNumbers(view?.numbers)
    const material = standIn?.material ?? originalOf(given)
    renderObject.call(this, object, scene, camera, geometry, material, group, lights, clipping, passId)
    if (numbers) standIn.setNumbers(numbers)
    binding?.plan.hull?.(this, binding, view, mesh, scene, camera, group, lights, clipping)
  }

  prototype.compileAsync = function (...args) {
    const done = compileAsync.apply(this, args)
    const forget = (): unknown => compiling.delete(done)
    compiling.add(done)
    done.then(forget, forget)
    return done
  }
}
