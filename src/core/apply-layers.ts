import type { Mesh, Object3D, Sprite } from 'three'
import type { Layer } from './layer.js'
import { Outfit } from './outfit.js'

/** An object that has layers applied to it. It lasts as long as they do, so a remount measures the object afresh. */
export interface Owner {
  object: Object3D
  lists: (readonly Layer[])[]
  extent?: object
}

const owners = /* @__PURE__ */ new WeakMap<Object3D, Owner>()
const outfits = /* @__PURE__ */ new WeakMap<Object3D, Outfit>()

/** An object's own layers, then its ancestors'. */
const inheritedBy = (object: Object3D | null): Layer[] =>
  object ? [...(owners.get(object)?.lists ?? []).flat(), ...inheritedBy(object.parent)] : []

function onChildChange({ child }: { child: Object3D }): void {
  child.traverse(dress)
}

function dress(object: Object3D): void {
  const layers = inheritedBy(object)
  for (const type of ['childadded', 'childremoved'] as const) {
    if (layers.length) object.addEventListener(type, onChildChange)
    else object.removeEventListener(type, onChildChange)
  }

  if (!layers.length) {
    outfits.get(object)?.remove()
    outfits.delete(object)
  } else if ((object as Mesh).isMesh || (object as Sprite).isSprite) {
    if (!outfits.has(object)) outfits.set(object, new Outfit(object as Mesh))
    outfits.get(object)!.set(layers)
  }
}

/**
 * Draws every mesh and sprite under `object` with these layers, shadows included, also those that arrive later.
 * Their materials are left untouched. Returns the undo.
 */
export function applyLayers(object: Object3D, layers: readonly Layer[]): () => void {
  const list = [...layers]
  const change = (edit: (lists: Owner['lists']) => Owner['lists']): void => {
    const owner = owners.get(object) ?? { object, lists: [] }
    owner.lists = edit(owner.lists)
    if (owner.lists.length) owners.set(object, owner)
    else owners.delete(object)
    object.traverse(dress)
  }
  change((lists) => [...lists, list])
  return () => change((lists) => lists.filter((other) => other !== list))
}

/** The nearest object, from this one upwards, to which the layer was applied. */
export function ownerOf(object: Object3D | null, layer: Layer): Owner | undefined {
  for (; object; object = object.parent) {
    const owner = owners.get(object)
    if (owner) for (const list of owner.lists) if (list.includes(layer)) return owner
  }
}
