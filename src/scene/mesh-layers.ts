import type { Material, Mesh } from 'three'
import { descriptorOf, interceptor, overlay, wrapping } from './intercept.js'
import { TECHNIQUE, type Layer } from '../core/layer.js'
import { attachOf } from '../core/plan.js'
import { isStock } from './kinds.js'
import { passesBy } from './reach.js'
import { selects } from './selection.js'
import { MESH_LAYERS, originalOf, viewOf, type LayeredMesh, type Stack } from './stack.js'
import { View } from './view.js'
import { checkRenderer } from '../core/wrong-renderer.js'

type Materials = Mesh['material']

/** Tells whether any mesh but this one uses a material. */
export type IsShared = (material: Material, mesh: Mesh) => boolean

/** For each material, the id of the one layered mesh that has had it, or -1 if several have. */
const users = /* @__PURE__ */ new WeakMap<Material, number>()

/** Each array of views, and the array of materials behind it. */
const sources = /* @__PURE__ */ new WeakMap<Material[], Material[]>()

function originalsOf(value: Materials): Materials {
  if (!Array.isArray(value)) return originalOf(value)
  return sources.get(value) ?? (value.some(viewOf) ? value.map(originalOf) : value)
}

const drawHook = /* @__PURE__ */ interceptor(
  'onBeforeRender',
  /* @__PURE__ */ wrapping(
    (inner) =>
      function (this: LayeredMesh, renderer, scene, camera, geometry, material, group) {
        this[MESH_LAYERS]?.prepare(this, renderer)
        inner.call(this, renderer, scene, camera, geometry, material, group)
      },
  ),
)

const cloneHook = /* @__PURE__ */ interceptor(
  'clone',
  /* @__PURE__ */ wrapping(
    (inner) =>
      function (this: Mesh, ...args) {
        const clone = inner.apply(this, args) as Mesh
        if ([clone.material].flat().some(viewOf)) clone.material = originalsOf(clone.material)
        return clone
      },
  ),
)

/** The layers that one mesh has from the objects above it. While it has any, its `material` is a view. */
export class MeshLayers {
  stack: Stack | undefined
  #backend: Stack['backend'] | undefined
  readonly mesh: Mesh
  /** The view that was last asked for. Most meshes never need the map of the others. */
  #view: View | undefined
  #views: WeakMap<Material, View> | undefined
  #list: Material[] | undefined
  #unhook: (() => void)[] | undefined
  #unwatch: (() => void) | undefined
  #detach: (() => void) | undefined

  constructor(mesh: Mesh) {
    this.mesh = mesh
  }

  /**
   * With `watch`, an assignment to `mesh.material` is seen at once, and without it at the next draw. Watching takes an
   * accessor, which slows all of three's work on the mesh.
   */
  attach(mesh: Mesh, stack: Stack, watch: boolean): void {
    const isNew = !this.stack
    this.stack = stack
    if (isNew) {
      this.#unhook ??= [drawHook(mesh), cloneHook(mesh)]
      const isAccessor = descriptorOf(mesh, 'material')!.get
      if (!isAccessor) mesh.material = watch ? originalsOf(mesh.material) : this.#show(mesh.material)
      if (isAccessor || watch) this.#unwatch = overlay(mesh, 'material', (value) => this.#show(value), originalsOf)
    }
    this.#backend = stack.backend
    const detach = this.#detach
    this.#detach = attachOf(stack.layers)?.(mesh)
    detach?.()
  }

  /** Numbers that were assigned to a view stay: on its original, or on the view if other meshes would get them too. */
  detach(mesh: Mesh, isShared: IsShared): void {
    if (!this.stack) return
    this.#detach?.()
    this.#unwatch?.()
    this.stack = this.#detach = this.#unwatch = undefined

    const originals = originalsOf(mesh.material)
    const kept = [originals].flat().map((original) => {
      const view = this.#find(original)
      if (view?.numbers && users.get(original) === this.mesh.id && !isShared(original, mesh)) view.merge()
      return view?.numbers ? view.material : original
    })
    if (kept.some(viewOf)) return void (mesh.material = Array.isArray(originals) ? kept : kept[0])
    if (mesh.material !== originals) mesh.material = originals
    for (const undo of this.#unhook!) undo()
    this.#unhook = undefined
  }

  prepare(mesh: Mesh, renderer: object): void {
    const backend = this.#backend!
    if (this.stack && 'isWebGPURenderer' in renderer !== backend.nodes)
      checkRenderer(renderer, `${this.stack.layers[0][TECHNIQUE].name}Layer`, backend.nodes)
    backend.prepare(renderer)
  }

  /** The view for a material that three has read from the mesh. Any other, such as an override, is left as it is. */
  adopt(mesh: Mesh, material: Material): Material {
    if (!this.stack || material === this.#view?.material) return material
    const assigned = mesh.material
    const shown = this.#show(assigned)
    if (shown !== assigned) mesh.material = shown
    const view = this.#find(originalOf(material))?.material
    return view && (shown === view || (Array.isArray(shown) && shown.includes(view))) ? view : material
  }

  passesBy(layer: Layer, material: Material): boolean {
    return passesBy(layer, this.mesh, material)
  }

  #find(original: Material): View | undefined {
    return this.#view?.original === original ? this.#view : this.#views?.get(original)
  }

  /** Whether the mesh is left in by any of its layers. One that isn't keeps its own material. */
  #reaches(original: Material): boolean {
    for (const layer of this.stack?.layers ?? []) if (selects(layer, this.mesh, original)) return true
    return false
  }

  #show(value: Materials): Materials {
    return Array.isArray(value) ? this.#showList(originalsOf(value) as Material[]) : this.#showOne(value)
  }

  #showOne(material: Material): Material {
    const original = originalOf(material)
    let view = original && this.#find(original)
    if (!view && (!original?.isMaterial || !isStock(original))) return material
    if (!view?.numbers && !this.#reaches(original)) return original
    if (!view) {
      view = new View(original, this)
      users.set(original, (users.get(original) ?? this.mesh.id) === this.mesh.id ? this.mesh.id : -1)
    }
    if (this.#view && this.#view !== view) (this.#views ??= new WeakMap()).set(this.#view.original, this.#view)
    return (this.#view = view).material
  }

  /** R3F's `attach="material-0"` writes into the array that it reads, so this one is live in both directions. */
  #showList(source: Material[]): Material[] {
    if (!this.#list || sources.get(this.#list) !== source) {
      this.#list = new Proxy(source, {
        get: (target, key) => this.#showOne(Reflect.get(target, key)),
        set: (target, key, value) => Reflect.set(target, key, originalOf(value)),
      })
      sources.set(this.#list, source)
    }
    return this.#list
  }
}
