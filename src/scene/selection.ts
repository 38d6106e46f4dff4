// Which meshes a layer's `only` and `except` leave to it.
import { PropertyBinding, type Material, type Mesh, type Object3D } from 'three'
import { isDev } from '../core/dev.js'
import type { Layer } from '../core/layer.js'
import { STATE } from '../core/parameter-state.js'
import type { Selector } from '../core/shared-parameters.js'
import * as hints from './hints.js'
import { ownerOf } from './owners.js'

/** GLTFLoader makes a node's name safe and unique, and keeps the file's in `userData`. */
const isCalled = ({ name, userData }: Object3D | Material, wanted: string | RegExp): boolean =>
  typeof wanted === 'string'
    ? !!name && (name === wanted || userData.name === wanted || name === PropertyBinding.sanitizeNodeName(wanted))
    : [name, userData.name].some((each) => each?.search?.(wanted) >= 0)

export function matches(selector: Selector, layer: Layer, mesh: Mesh, material: Material): boolean {
  if (typeof selector === 'function') return selector(mesh, material)
  if (Array.isArray(selector)) return selector.some((each) => matches(each, layer, mesh, material))
  if (isCalled(material, selector as string)) return true
  const top = ownerOf(mesh, layer)?.object ?? mesh
  for (let node: Object3D = mesh; !isCalled(node, selector as string); node = node.parent!)
    if (node === top || node.parent === top) return false
  return true
}

let isSelecting = false

export function selects(layer: Layer, mesh: Mesh, material: Material): boolean {
  const { only, except } = layer[STATE].values as { only?: Selector; except?: Selector }
  // A user's test may read `mesh.material`, which asks this again.
  if ((only === undefined && except === undefined) || isSelecting) return true
  if (isDev()) hints.noMatch(layer, mesh)
  isSelecting = true
  try {
    return (
      (only === undefined || matches(only, layer, mesh, material)) &&
      !(except && matches(except, layer, mesh, material))
    )
  } finally {
    isSelecting = false
  }
}
