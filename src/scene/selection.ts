// Which meshes a layer's `only` and `except` leave to it.
import { PropertyBinding, type Material, type Mesh, type Object3D } from 'three'
import { LOOK, TECHNIQUE, type Layer } from '../core/layer.js'
import { STATE } from '../core/parameter-state.js'
import type { Selector } from '../core/shared-parameters.js'
import { objectOf, type Target } from '../core/target.js'
import { ownerOf, parentOf } from './owners.js'

type Names = Exclude<Selector, CallableFunction>

/** GLTFLoader makes a node's name safe and unique, and keeps the file's in `userData`. */
function isCalled(node: Object3D | Material, wanted: Names): boolean {
  const { name } = node
  if (typeof wanted === 'string') {
    if (!name) return false
    if (name === wanted || node.userData.name === wanted) return true
    return /\W/.test(wanted) && name === PropertyBinding.sanitizeNodeName(wanted)
  }
  if (wanted instanceof RegExp) return [name, node.userData.name].some((each) => each?.search?.(wanted) >= 0)
  if (Array.isArray(wanted)) return wanted.some((each) => isCalled(node, each))
  return node === wanted || node === objectOf(wanted as Target)
}

export function matches(selector: Selector, layer: Layer, mesh: Mesh, material: Material): boolean {
  if (typeof selector === 'function') return selector(mesh, material)
  if (isCalled(material, selector) || isCalled(mesh, selector)) return true
  // Most meshes have no such ancestor, so the layer's parent is looked for only when one has.
  let named = parentOf(mesh)
  while (named && !isCalled(named, selector)) named = parentOf(named)
  if (!named) return false
  const owner = ownerOf(mesh, layer)
  // The layer's parent matches if it is given as an object. By its name it would match everything by accident.
  const isItself = [selector].flat().some((each) => typeof each === 'object' && objectOf(each as Target) === named)
  return isItself || (!!owner && owner.object !== named && ownerOf(named, layer) === owner)
}

/**
 * Whether a layer on an ancestor skips a custom material. A layer that only colours skips it unless `only` is set, so
 * that a sky or a grid stays as it is. A layer that moves or cuts never does, since that would leave a ghost.
 */
export const passesBy = (layer: Layer, mesh: Mesh): boolean =>
  (layer[STATE].values.only ?? layer[LOOK]?.[STATE].values.only) === undefined &&
  !layer[TECHNIQUE].reachesCustom &&
  (ownerOf(mesh, layer)?.object ?? mesh) !== mesh

export function reaches(layer: Layer, mesh: Mesh, material: Material, isCustom: boolean): boolean {
  if ('isSky' in material) return true
  const { only, except } = layer[STATE].values as { only?: Selector; except?: Selector }
  if (layer[LOOK] && !reaches(layer[LOOK], mesh, material, isCustom)) return false
  if (only !== undefined && !matches(only, layer, mesh, material)) return false
  return !(except && matches(except, layer, mesh, material)) && !(isCustom && passesBy(layer, mesh))
}
