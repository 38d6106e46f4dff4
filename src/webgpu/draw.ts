// Layers join a draw at the last moment, when the renderer is handed a stand-in for the user's material.
import type { Material, Object3D } from 'three'
import { WebGPURenderer } from 'three/webgpu'
import type { Method } from '../scene/intercept.js'
import { passOf } from '../core/draw.js'
import { bindingOf, MESH_LAYERS, originalOf, stackOf, viewOf, type LayeredMesh } from '../scene/stack.js'
import { swappedOut } from '../scene/swaps.js'
import { passStandIn } from './passes.js'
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
    const draw = (material: Material): void =>
      renderObject.call(this, object, scene, camera, geometry, material, group, lights, clipping, passId)
    // A pass may hand over another material than the mesh's, or have put one on the mesh.
    const own = stackOf(given)?.layers.length ? given : (swappedOut(mesh, this) ?? mesh.material ?? given)
    const source = Array.isArray(own) ? (own[group?.materialIndex ?? 0] ?? given) : own
    const shown = mesh[MESH_LAYERS]?.adopt(mesh, source) ?? source
    const view = viewOf(shown)
    const found = bindingOf(mesh, shown)
    const binding = found?.stack.backend.nodes && !('isShaderMaterial' in source) ? found : undefined
    const changesShape = binding?.plan.movesVertices || binding?.plan.cutsPixels
    const isOther = originalOf(source) !== originalOf(given)
    if (isOther ? !changesShape : !binding && !view?.numbers) return draw(originalOf(given))

    const standIn = standInFor(binding, view, passOf(this, this.info.calls))
    // Shadows are drawn in the middle of another mesh's draw.
    const { numbers } = standIn
    standIn.setNumbers(view?.numbers)
    const { overrideMaterial } = scene
    if (!overrideMaterial || !given.allowOverride)
      draw(isOther ? passStandIn(standIn, originalOf(given)) : standIn.material)
    else if (!changesShape || 'isShadowPassMaterial' in overrideMaterial) draw(standIn.material)
    else {
      scene.overrideMaterial = passStandIn(standIn, overrideMaterial)
      try {
        draw(standIn.material)
      } finally {
        scene.overrideMaterial = overrideMaterial
      }
    }
    if (numbers) standIn.setNumbers(numbers)
    if (!isOther) binding?.plan.hull?.(this, binding, view, mesh, scene, camera, group, lights, clipping)
  }

  prototype.compileAsync = function (...args) {
    const done = compileAsync.apply(this, args)
    const forget = (): unknown => compiling.delete(done)
    compiling.add(done)
    done.then(forget, forget)
    return done
  }
}
