import type { Material, Mesh, Object3D, Sprite } from 'three'
import { checkStack } from './check-stack.js'
import { TECHNIQUE, type Layer } from './layer.js'
import { MeshLayers, type IsShared } from './mesh-layers.js'
import { MESH_LAYERS, originalOf, Stack, type LayeredMesh } from './stack.js'

/** An object that has layers applied to it. It lasts as long as they do, so a remount measures the object afresh. */
export interface Owner {
  object: Object3D
  lists: (readonly Layer[])[]
  /** Its own layers, then its ancestors'. */
  stack: Stack
  extent?: object
}

/** Under an object with more meshes than this, a new `mesh.material` becomes a view only when it is next drawn. */
export const MOST_WATCHED = 256

const owners = /* @__PURE__ */ new WeakMap<Object3D, Owner>()

const stackAt = (object: Object3D | null): Stack | undefined =>
  object ? (owners.get(object)?.stack ?? stackAt(object.parent)) : undefined

const takesViews = (object: Object3D): object is LayeredMesh => (object as Mesh).isMesh || (object as Sprite).isSprite

const meshCounts = /* @__PURE__ */ new WeakMap<Stack, number>()

function countMeshes(stack: Stack | undefined, object: Object3D, step: number): void {
  if (!stack) return
  let count = meshCounts.get(stack) ?? 0
  object.traverse((child) => takesViews(child) && (count += step))
  meshCounts.set(stack, count)
}

/** Looks through the whole tree around an object, once and only if it is asked. */
function sharingAround(object: Object3D): IsShared {
  let users: Map<Material, Object3D | null> | undefined
  return (material, mesh) => {
    if (!users) {
      const found = (users = new Map())
      let root = object
      while (root.parent) root = root.parent
      root.traverse((child) => {
        for (const each of [(child as Mesh).material].flat().map(originalOf))
          found.set(each, found.has(each) && found.get(each) !== child ? null : child)
      })
    }
    return users.has(material) && users.get(material) !== mesh
  }
}

function onChildChange({ type, target, child }: { type: string; target: Object3D; child: Object3D }): void {
  countMeshes(stackAt(target), child, type === 'childadded' ? 1 : -1)
  update(child, stackAt(child.parent), sharingAround(target))
}

/** Gives an object and all under it the layers that they now have. */
function update(object: Object3D, above: Stack | undefined, isShared: IsShared): void {
  const owner = owners.get(object)
  owner?.stack.set([...owner.lists.flat(), ...(above?.layers ?? [])])
  const stack = owner?.stack ?? above
  for (const type of ['childadded', 'childremoved'] as const) {
    if (stack) object.addEventListener(type, onChildChange)
    else object.removeEventListener(type, onChildChange)
  }

  if (takesViews(object)) {
    if (stack && !object[MESH_LAYERS]) Object.defineProperty(object, MESH_LAYERS, { value: new MeshLayers(object) })
    if (stack) object[MESH_LAYERS]!.attach(object, stack, meshCounts.get(stack)! <= MOST_WATCHED)
    else object[MESH_LAYERS]?.detach(object, isShared)
  }
  for (const child of object.children) update(child, stack, isShared)
}

/**
 * Draws every mesh and sprite under `object` with these layers, shadows included, also those that arrive later.
 * Their materials are left untouched. Returns the undo.
 */
export function applyLayers(object: Object3D, layers: readonly Layer[]): () => void {
  if (!object?.isObject3D) throw new Error('applyLayers takes an object. For a material, use setLayers.')
  checkStack(layers, (owners.get(object)?.stack ?? stackAt(object))?.layers)
  if (!layers.length) return () => {}

  const list = [...layers]
  const owner = owners.get(object) ?? { object, lists: [], stack: new Stack(list[0][TECHNIQUE].backend, object) }
  if (!owners.has(object)) countMeshes(owner.stack, object, 1)
  owners.set(object, owner)
  owner.lists.push(list)
  update(object, stackAt(object.parent), sharingAround(object))

  return () => {
    if (!owner.lists.includes(list)) return
    owner.lists.splice(owner.lists.indexOf(list), 1)
    if (!owner.lists.length) {
      owners.delete(object)
      owner.stack.set([])
    }
    update(object, stackAt(object.parent), sharingAround(object))
  }
}

/** The nearest object, from this one upwards, to which the layer was applied. */
export function ownerOf(object: Object3D | null, layer: Layer): Owner | undefined {
  for (; object; object = object.parent) {
    const owner = owners.get(object)
    if (owner) for (const list of owner.lists) if (list.includes(layer)) return owner
  }
}
