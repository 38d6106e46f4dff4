import type { Material, Mesh, Object3D } from 'three'
import { checkStack } from '../core/check-stack.js'
import { TECHNIQUE, type Layer } from '../core/layer.js'
import { MeshLayers, type IsShared } from './mesh-layers.js'
import { hints } from './hints.js'
import { isDrawn } from './kinds.js'
import { owners } from './owners.js'
import { MESH_LAYERS, originalOf, Stack, type LayeredMesh } from './stack.js'

/** Under an object with more meshes than this, a new `mesh.material` becomes a view only when it is next drawn. */
export const MOST_WATCHED = 256

/** Frees the programs of an object that was dropped with its layers still on. */
const abandoned = /* @__PURE__ */ new FinalizationRegistry<Stack>((stack) => stack.set([]))

const stackAt = (object: Object3D | null): Stack | undefined =>
  object ? (owners.get(object)?.stack ?? stackAt(object.parent)) : undefined

const meshCounts = /* @__PURE__ */ new WeakMap<Stack, number>()

function countMeshes(stack: Stack | undefined, object: Object3D, step: number): void {
  if (!stack) return
  let count = meshCounts.get(stack) ?? 0
  object.traverse((child) => isDrawn(child) && (count += step))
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

  if (isDrawn(object)) {
    const mesh: LayeredMesh = object
    if (stack && !mesh[MESH_LAYERS]) Object.defineProperty(mesh, MESH_LAYERS, { value: new MeshLayers(mesh) })
    if (stack) mesh[MESH_LAYERS]!.attach(mesh, stack, meshCounts.get(stack)! <= MOST_WATCHED)
    else mesh[MESH_LAYERS]?.detach(mesh, isShared)
  }
  for (const child of object.children) update(child, stack, isShared)
}

/**
 * Draws all that is under `object` with these layers, in every pass, also what arrives later. Its materials are left
 * untouched. Returns the undo.
 */
export function applyLayers(object: Object3D, layers: readonly Layer[]): () => void {
  if (!object?.isObject3D) throw new Error('applyLayers takes an object. For a material, use setLayers.')
  const others = [stackAt(object)?.layers ?? []]
  object.traverse((child) => owners.has(child) && others.push(owners.get(child)!.stack.layers))
  checkStack('applyLayers', layers, others)
  if (!layers.length) return () => {}

  const list = [...layers]
  const owner = owners.get(object) ?? { object, lists: [], stack: new Stack(list[0][TECHNIQUE].backend, object) }
  if (!owners.has(object)) {
    countMeshes(owner.stack, object, 1)
    abandoned.register(object, owner.stack, owner)
  }
  owners.set(object, owner)
  owner.lists.push(list)
  update(object, stackAt(object.parent), sharingAround(object))

  // Meshes may be added in the same breath.
  if (hints) queueMicrotask(() => owner.lists.includes(list) && hints?.noMesh(object, list))

  return () => {
    if (!owner.lists.includes(list)) return
    owner.lists.splice(owner.lists.indexOf(list), 1)
    if (!owner.lists.length) {
      owners.delete(object)
      abandoned.unregister(owner)
      owner.stack.set([])
    }
    update(object, stackAt(object.parent), sharingAround(object))
  }
}
