// The hooks into three that both back ends need, besides their own. They are on while a layer needs them.
import {
  BatchedMesh,
  Frustum,
  InstancedMesh,
  Line,
  Mesh,
  Points,
  SkinnedMesh,
  Sprite,
  type Intersection,
  type Object3D,
} from 'three'
import { currentPass, nextPass } from '../core/draw.js'
import { TECHNIQUE } from '../core/layer.js'
import { STATE } from '../core/parameter-state.js'
import { measureBeforeUpload } from './bounds.js'
import { shared, WeakList, wrapMethod, type Method, type Undo } from './intercept.js'
import { bindingOf, materialOf } from './stack.js'

/** How far the layers may move a mesh's vertices, in the world. */
function reachOf(mesh: Mesh): number {
  let most = 0
  for (const material of Array.isArray(mesh.material) ? mesh.material : [mesh.material]) {
    const binding = bindingOf(mesh, material)
    if (!binding?.plan.movesVertices) continue
    const { plan, draw } = binding
    let sum = 0
    plan.layers.forEach((layer, index) => {
      if (!plan.parts[index].some((part) => part.vertex)) return
      sum += layer[TECHNIQUE].reach?.(layer as never, { ...draw, mesh, layer, pass: currentPass() }) ?? Infinity
    })
    most = Math.max(most, sum)
  }
  return most
}

const widened = /* @__PURE__ */ new Frustum()

const allowingForLayers = (intersects: Method): Method =>
  function (this: Frustum, mesh: Mesh) {
    measureBeforeUpload(mesh)
    if (intersects.call(this, mesh)) return true
    const reach = reachOf(mesh)
    if (!reach) return false
    for (const plane of widened.copy(this).planes) plane.constant += reach
    return intersects.call(widened, mesh)
  }

const keepingMovedInstances = (onBeforeRender: Method): Method =>
  function (this: BatchedMesh, ...args) {
    const { perObjectFrustumCulled } = this
    this.perObjectFrustumCulled &&= !reachOf(this)
    onBeforeRender.apply(this, args)
    this.perObjectFrustumCulled = perObjectFrustumCulled
  }

export const cullingHooks = /* @__PURE__ */ shared(() => [
  // A mesh whose bounds are out of view may have been moved into it. This is also the last that the kit sees of a
  // geometry before three uploads it, which may free its arrays.
  wrapMethod(Frustum.prototype, 'intersectsObject', allowingForLayers),
  wrapMethod(Frustum.prototype, 'intersectsSprite', allowingForLayers),
  // A batch culls each of its instances by itself, with no call that could be widened.
  wrapMethod(BatchedMesh.prototype, 'onBeforeRender', keepingMovedInstances),
])

function isHidden({ object, face }: Intersection): boolean {
  // drei's Instance takes the hits for its mesh.
  const mesh = (object as { instance?: { current?: Mesh } }).instance?.current ?? (object as Mesh)
  const binding = bindingOf(mesh, materialOf(mesh, face))
  if (!binding?.plan.cutsPixels) return false
  // The scene may have changed since it was drawn.
  const draw = { ...binding.draw, mesh, pass: nextPass() }
  return binding.plan.layers.some((layer) => layer[TECHNIQUE].hidesFromRays?.(layer as never, { ...draw, layer }))
}

const filters = /* @__PURE__ */ new WeakSet<Method>()

function droppingHidden(raycast: Method): Method {
  function filter(this: Object3D, raycaster: unknown, hits: Intersection[]): unknown {
    const start = hits.length
    const result = raycast.call(this, raycaster, hits)
    if (hits.length > start) hits.push(...hits.splice(start).filter((hit) => !isHidden(hit)))
    return result
  }
  filters.add(filter)
  return filter
}

const [hooked, undos] = [/* @__PURE__ */ new WeakList<Object3D>(), /* @__PURE__ */ new WeakMap<Object3D, Undo>()]

export const rayHooks = /* @__PURE__ */ shared(() => [
  // For `clickThrough`, a mesh drops the hits on what its layers have taken away.
  ...[Mesh, InstancedMesh, BatchedMesh, SkinnedMesh, Sprite, Line, Points].map(({ prototype }) =>
    wrapMethod(prototype, 'raycast', droppingHidden),
  ),
  () => hooked.take().forEach((object) => undos.get(object)!()),
])

/** Drops hidden hits from a `raycast` that a library has given a mesh, or drei's instances of it. A draw calls this. */
export function hookOwnRaycast(mesh: Object3D, layers: readonly { [STATE]: { values: object } }[]): void {
  if (!layers.some((layer) => (layer[STATE].values as { clickThrough?: boolean }).clickThrough)) return
  for (const object of [mesh, ...mesh.children.filter((child) => 'instance' in child)]) {
    if (!object.raycast || filters.has(object.raycast)) continue
    undos.set(object, wrapMethod(object, 'raycast', droppingHidden))
    hooked.add(object)
  }
}

/** Makes `clickThrough` hold at once for a mesh that has a `raycast` of its own, and not only from its first draw. */
export function attachShadows(mesh: Mesh): Undo {
  for (const material of [mesh.material].flat()) hookOwnRaycast(mesh, bindingOf(mesh, material)?.plan.layers ?? [])
  return () => undos.get(mesh)?.()
}
