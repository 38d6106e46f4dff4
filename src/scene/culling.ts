import type { BatchedMesh, Material, Mesh } from 'three'
import { interceptor, overlay, wrapping } from './intercept.js'
import { bindingOf, MESH_LAYERS, type LayeredMesh } from './stack.js'

function isMoved(mesh: LayeredMesh): boolean {
  const moves = (material: Material): boolean =>
    !!bindingOf(mesh, mesh[MESH_LAYERS]?.adopt(mesh, material) ?? material)?.plan.movesVertices
  const { material } = mesh
  return Array.isArray(material) ? material.some(moves) : moves(material)
}

const frustumHook = /* @__PURE__ */ interceptor(
  'intersectsFrustum',
  /* @__PURE__ */ wrapping(
    (inner) =>
      function (this: Mesh, frustum) {
        return inner.call(this, frustum) || isMoved(this)
      },
  ),
)

/** Turns culling off while a layer moves a mesh's vertices out of its bounds. Returns the undos. */
export function keepInView(mesh: Mesh): (() => void)[] {
  const unlessMoved = (key: 'frustumCulled' | 'perObjectFrustumCulled') =>
    overlay(mesh as BatchedMesh, key, (culled) => culled && !isMoved(mesh))
  // Older versions of three don't ask the mesh.
  const undo = 'intersectsFrustum' in (mesh as object) ? frustumHook(mesh) : unlessMoved('frustumCulled')
  return 'perObjectFrustumCulled' in mesh ? [undo, unlessMoved('perObjectFrustumCulled')] : [undo]
}
