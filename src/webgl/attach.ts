// The public ways in. Only these can meet a foreign shader with a layer that merely colours.
import type { Material, Object3D } from 'three'
import type { Layer } from '../core/layer.js'
import { applyLayers as apply } from '../scene/apply-layers.js'
import { setLayers as set } from '../scene/set-layers.js'
import { reachForeign } from './foreign.js'

/** Patches a material in place so that it draws with these layers, in this order. `[]` restores it. */
export function setLayers<M extends Material>(material: M, layers: readonly Layer[]): M {
  reachForeign()
  return set(material, layers)
}

/**
 * Draws all that is under `object` with these layers, in every pass, also what arrives later. Its materials are left
 * untouched. Returns the undo.
 */
export function applyLayers(object: Object3D, layers: readonly Layer[]): () => void {
  reachForeign()
  return apply(object, layers)
}
