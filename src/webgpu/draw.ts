// Layers join a draw at the last moment, when the renderer is handed a stand-in for the user's material.
import type { Mesh } from 'three'
import type { Renderer } from 'three/webgpu'
import { hookOwnRaycast } from '../scene/hooks.js'
import { DRAWING, reportOtherCopy, type Marked } from '../scene/other-copy.js'
import { bindingOf, materialOf } from '../scene/stack.js'
import { STAND_IN } from './internals.js'
import { passStandIn } from './passes.js'
import { standInFor } from './stand-in.js'

type RenderObject = Renderer['renderObject']

/** Takes the place of `renderObject`. */
export const drawWithLayers = (renderObject: RenderObject): RenderObject =>
  function (this: Renderer & Marked, object, scene, camera, geometry, given, group, lights, clipping, passId) {
    const mesh = object as Mesh
    // A pass may hand over another material than the mesh's.
    const own = materialOf(mesh, group) ?? given
    let binding = 'isShaderMaterial' in own || STAND_IN in given ? undefined : bindingOf(mesh, own, scene)
    if (binding && (!binding.backend.nodes || (own !== given && !binding.plan.changesShape))) binding = undefined
    if (binding && this[DRAWING] === mesh && Object.getPrototypeOf(given) === own)
      binding = void reportOtherCopy(binding)
    if (!binding) return renderObject.call(this, mesh, scene, camera, geometry, given, group, lights, clipping, passId)

    if (binding.plan.cutsPixels) hookOwnRaycast(mesh, binding.plan.layers)
    const standIn = standInFor(binding, this, mesh)
    const { overrideMaterial } = scene
    const isOverridden = overrideMaterial && given.allowOverride
    const material = own !== given && !isOverridden ? passStandIn(standIn, given, this) : standIn.material
    // three's shadow material takes the shape from the nodes of the mesh's own.
    if (isOverridden && binding.plan.changesShape && !('isShadowPassMaterial' in overrideMaterial))
      scene.overrideMaterial = passStandIn(standIn, overrideMaterial, this)
    // Shadows are drawn in the middle of another mesh's draw.
    const outer = this[DRAWING]
    this[DRAWING] = mesh
    try {
      renderObject.call(this, mesh, scene, camera, geometry, material, group, lights, clipping, passId)
    } finally {
      this[DRAWING] = outer
      if (isOverridden) scene.overrideMaterial = overrideMaterial
    }
  }
