import type { Object3D } from 'three'
import type { Layer } from '../core/layer.js'
import type { Stack } from './stack.js'

/** An object that has layers applied to it. It lasts as long as they do, so a remount measures the object afresh. */
export interface Owner {
  object: Object3D
  lists: (readonly Layer[])[]
  /** Its own layers, then its ancestors'. */
  stack: Stack
  extent?: object
}

export const owners = /* @__PURE__ */ new WeakMap<Object3D, Owner>()

/** The nearest object, from this one upwards, to which the layer was applied. */
export function ownerOf(object: Object3D | null, layer: object): Owner | undefined {
  for (; object; object = object.parent) {
    const owner = owners.get(object)
    if (owner) for (const list of owner.lists) if (list.includes(layer as Layer)) return owner
  }
}
