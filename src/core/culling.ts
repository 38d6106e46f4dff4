import type { BatchedMesh, Material, Mesh } from 'three'
import { overlay, shared } from './intercept.js'
import { stackOf } from './stack.js'

const movesVertices = (material: Material): boolean => !!stackOf(material)?.plan().movesVertices

/** Turns culling off while a layer moves a mesh's vertices out of its bounds. Returns the undo. */
export const keepInView = /* @__PURE__ */ shared((mesh: Mesh) => {
  const unlessMoved = (culled: boolean): boolean => {
    const { material } = mesh
    return culled && !(Array.isArray(material) ? material.some(movesVertices) : movesVertices(material))
  }
  return (['frustumCulled', 'perObjectFrustumCulled'] as const)
    .filter((key) => key in mesh)
    .map((key) => overlay(mesh as BatchedMesh, key, unlessMoved))
})
