import type { Mesh, Object3D, Sprite } from 'three'
import type { Layer } from './layer.js'
import { Outfit } from './outfit.js'

const applied = /* @__PURE__ */ new WeakMap<Object3D, (readonly Layer[])[]>()
const outfits = /* @__PURE__ */ new WeakMap<Object3D, Outfit>()

/** An object's own layers, then its ancestors'. */
const inheritedBy = (object: Object3D | null): Layer[] =>
  object ? [...(applied.get(object) ?? []).flat(), ...inheritedBy(object.parent)] : []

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
  const change = (lists: (readonly Layer[])[]): void => {
    applied.set(object, lists)
    object.traverse(dress)
  }
  change([...(applied.get(object) ?? []), list])
  return () => change(applied.get(object)!.filter((other) => other !== list))
}

/** The nearest object, from this one upwards, to which the layer was applied. */
export function ownerOf(object: Object3D | null, layer: Layer): Object3D | undefined {
  for (; object; object = object.parent) {
    const lists = applied.get(object)
    if (lists) for (const list of lists) if (list.includes(layer)) return object
  }
}
