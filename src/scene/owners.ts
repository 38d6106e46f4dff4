// Whose a layer is: a material's own, or that of an object above a mesh.
import type { Material, Object3D } from 'three'
import { LOOK, type Layer } from '../core/layer.js'

/** A material keeps its own layers under this. Materials that are derived from it, as a `Text`'s is, inherit them. */
export const STACK = /* @__PURE__ */ Symbol('stack')

export const ownLayersOf = (material: Material): readonly Layer[] =>
  (material as { [STACK]?: { layers: readonly Layer[] } })[STACK]?.layers ?? []

/** The layers that are on a material itself, in order. */
export const getLayers = (material: Material): Layer[] => [...ownLayersOf(material)]

/** An object that has layers applied to it. It lasts as long as they do, so a remount measures the object afresh. */
export interface Owner {
  object: Object3D
  lists: (readonly Layer[])[]
  extent?: object
}

export const owners = /* @__PURE__ */ new WeakMap<Object3D, Owner>()

/** The real parent of an object whose `parent` R3F has left null. See `findHolder` in apply-layers.ts. */
export const holders = /* @__PURE__ */ new WeakMap<Object3D, Object3D>()

export const parentOf = (object: Object3D): Object3D | undefined => object.parent ?? holders.get(object)

/** The nearest object, from this one upwards, to which the layer was applied. */
export function ownerOf(object: Object3D | undefined, layer: object): Owner | undefined {
  layer = (layer as Layer)[LOOK] ?? layer
  for (; object; object = parentOf(object)) {
    const owner = owners.get(object)
    if (owner) for (const list of owner.lists) if (list.includes(layer as Layer)) return owner
  }
}
