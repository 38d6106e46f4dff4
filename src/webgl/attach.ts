// `setLayers` and `applyLayers` for WebGLRenderer. They bring the code for custom shaders, which a bundle may lack.
import type { Material, Object3D } from 'three'
import type { Layer } from '../core/layer.js'
import { applyLayers as apply } from '../scene/apply-layers.js'
import { setLayers as set } from '../scene/set-layers.js'
import { reachCustomShaders } from './custom.js'

/** Makes a material draw with these layers, in this order. Its clones get clones of them. `[]` restores it. */
export function setLayers<M extends Material>(material: M, layers: readonly Layer[]): M {
  reachCustomShaders()
  return set(material, layers)
}

/**
 * Draws all that is under `object` with these layers, in every pass, also what arrives later. Its meshes and their
 * materials are left untouched. Returns the undo.
 */
export function applyLayers(object: Object3D, layers: readonly Layer[]): () => void {
  reachCustomShaders()
  return apply(object, layers)
}
