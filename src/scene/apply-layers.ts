// Layers on an object. Nothing is written to what lies under it: each draw looks upwards from its mesh.
import type { Object3D } from 'three'
import { checkStack } from '../core/check-stack.js'
import type { Layer } from '../core/layer.js'
import { hints } from './hints.js'
import { holders, owners, parentOf, type Owner } from './owners.js'
import { objects, Stack } from './stack.js'

interface StackedOwner extends Owner {
  /** Its own layers, then its ancestors'. */
  stack: Stack
  /** The ancestors' layers that `stack` was made with. */
  above: readonly Layer[] | undefined
}

/** The stack that each layer was applied to. Layers with the same stack are siblings. */
export const homes = /* @__PURE__ */ new WeakMap<Layer, Stack>()

/** The scene that was last drawn. three passes no scene to a shadow's draw. */
let lastScene: WeakRef<Object3D> | undefined
const searched = /* @__PURE__ */ new WeakSet<Object3D>()

/** When a `<primitive>` moves in one commit, R3F leaves its `parent` null. three draws it all the same. */
function findHolder(orphan: Object3D): void {
  if (holders.get(orphan)?.children.includes(orphan) || (searched.has(orphan) && !holders.delete(orphan))) return
  searched.add(orphan)
  lastScene?.deref()?.traverse((node) => node.children.includes(orphan) && holders.set(orphan, node))
}

function stackAt(node: Object3D | undefined, isDrawn: boolean): Stack | undefined {
  for (; node; node = parentOf(node)) {
    if (isDrawn && !node.parent && !('isScene' in node)) findHolder(node)
    const owner = owners.get(node) as StackedOwner | undefined
    // Turbopack takes the update of a loop whose body ends in `return` for dead code, and drops its import.
    if (owner) {
      const above = stackAt(parentOf(node), isDrawn)?.layers
      if (above !== owner.above) restack(owner, above)
      return owner.stack
    }
  }
}

function stackAbove(mesh: Object3D, scene?: Object3D | null): Stack | undefined {
  if (scene && scene !== lastScene?.deref()) lastScene = new WeakRef(scene)
  return stackAt(mesh, scene !== undefined)
}

function restack(owner: StackedOwner, above: readonly Layer[] | undefined): void {
  owner.above = above
  owner.stack.set(owner.lists.length ? [...owner.lists.flat(), ...(above ?? [])] : [])
}

/**
 * Draws all that is under `object` with these layers, in every pass, also what arrives later. Its meshes and their
 * materials are left untouched. Returns the undo.
 */
export function applyLayers(object: Object3D, layers: readonly Layer[]): () => void {
  if (!object?.isObject3D) throw new Error('applyLayers takes an object. For a material, use setLayers.')
  const others = [stackAt(object, false)?.layers ?? []]
  object.traverse((child) => owners.has(child) && others.push(stackAt(child, false)!.layers))
  checkStack('applyLayers', layers, others)
  if (!layers.length) return () => {}

  objects.stackAbove = stackAbove
  const list = [...layers]
  if (!owners.has(object)) owners.set(object, { object, lists: [], stack: new Stack(object) } as Owner)
  const owner = owners.get(object) as StackedOwner
  owner.lists.push(list)
  for (const layer of list) homes.set(layer, owner.stack)
  restack(owner, stackAt(parentOf(object), false)?.layers)

  // The caller may add the meshes right after the layers, so the warning waits.
  if (hints) queueMicrotask(() => owner.lists.includes(list) && hints?.noMesh(object, list))

  return () => {
    if (!owner.lists.includes(list)) return
    owner.lists.splice(owner.lists.indexOf(list), 1)
    if (!owner.lists.length) owners.delete(object)
    restack(owner, owner.above)
    // The objects further down let go of these layers now, and not at their next draw.
    object.traverse((child) => owners.has(child) && stackAt(child, false))
  }
}
