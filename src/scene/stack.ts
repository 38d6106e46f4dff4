import { EventDispatcher, type Material, type Mesh, type Object3D } from 'three'
import { invalidate } from '../core/bake.js'
import type { MeshDraw } from '../core/draw.js'
import { TECHNIQUE, type Backend, type Layer } from '../core/layer.js'
import type { MeshLayers } from './mesh-layers.js'
import { makePlan, readsUv, type Plan } from '../core/plan.js'
import { selects } from './selection.js'
import { hasUv, isForeign, isStock } from './kinds.js'
import { hints } from './hints.js'
import { revision } from '../core/parameter-state.js'
import type { View } from './view.js'

export const STACK = /* @__PURE__ */ Symbol('stack')
export const VIEW = /* @__PURE__ */ Symbol('view')
export const MESH_LAYERS = /* @__PURE__ */ Symbol('mesh layers')

export type StackedMaterial = Material & { [STACK]?: Stack; [VIEW]?: View }
export type LayeredMesh = Mesh & { [MESH_LAYERS]?: MeshLayers }

/** What is behind a material that was read from a layered mesh. */
export const viewOf = (material: StackedMaterial | undefined): View | undefined => material?.[VIEW]

export const originalOf = <M extends Material | undefined>(material: M): M =>
  (viewOf(material)?.original as M | undefined) ?? material

/** A material's own layers. Materials derived from it, as a `Text`'s is, inherit them. */
export const stackOf = (material: StackedMaterial | undefined): Stack | undefined => material?.[STACK]

/** The layers that a material draws with, in order. */
export function getLayers(material: Material): Layer[] {
  const view = viewOf(material)
  const above = view?.stack?.layers.filter((layer) => selects(layer, view.mesh, view.original))
  return [...(stackOf(material)?.layers ?? []), ...(above ?? [])]
}

/** One stack on one material. What a renderer holds for the pair is freed by its `dispose` event. */
export class Binding extends EventDispatcher<{ dispose: object }> {
  readonly stack: Stack
  readonly plan: Plan
  readonly draw: MeshDraw
  readonly hasMap: boolean
  checkedAt = revision.count
  /** Whether the device can't draw it. */
  isRefused = false
  /** For the back end. */
  state: unknown
  /** For the meshes that lack UVs, or that some of its layers leave out: by a bit for that, and for each layer. */
  #subsets: Map<number, Binding> | undefined
  #readsUv: boolean | undefined

  constructor(stack: Stack, plan: Plan, material: MeshDraw['material']) {
    super()
    this.stack = stack
    this.plan = plan
    this.hasMap = !!material.map
    const [ownLayers, isCustom] = [stackOf(material)?.layers ?? [], isForeign(material)]
    this.draw = { material, isCustom, layers: plan.layers, ownLayers, lifetime: this } as unknown as MeshDraw
  }

  /** The binding of those layers whose `only` and `except` take in a mesh, if any do. */
  select(mesh: LayeredMesh): Binding | undefined {
    const [{ layers }, { material }] = [this.plan, this.draw]
    const reach = isForeign(material) ? mesh[MESH_LAYERS] : undefined
    const keeps = (layer: Layer): boolean => selects(layer, mesh, material) && !reach?.passesBy(layer, material)
    const lacksUv = !hasUv(mesh.geometry) && (this.#readsUv ??= readsUv(this.plan))
    let bits = +lacksUv
    let count = 0
    for (const layer of layers) {
      const isKept = +keeps(layer)
      bits = 2 * bits + isKept
      count += isKept
    }
    if (count === layers.length && !lacksUv) return this
    if (!count) return

    let subset = (this.#subsets ??= new Map()).get(bits)
    if (!subset) {
      subset = new Binding(this.stack, makePlan(layers.filter(keeps), undefined, lacksUv), material)
      this.#subsets.set(bits, subset)
      this.addEventListener('dispose', () => subset!.dispatchEvent({ type: 'dispose' }))
    }
    return subset
  }
}

/** The layers of one material, or those that the meshes under one object share. */
export class Stack {
  layers: readonly Layer[] = []
  readonly backend: Backend
  /** Weak, since the materials that it is bound to may outlive the object. */
  readonly #object: WeakRef<Object3D> | undefined
  readonly #bindings = new Map<Material, Binding>()
  #plan: Plan | undefined
  #plannedAt = -1

  constructor(backend: Backend, object?: Object3D) {
    this.backend = backend
    this.#object = object && new WeakRef(object)
    backend.prepare()
  }

  /** Undefined for a material's own. */
  get object(): Object3D | undefined {
    return this.#object?.deref()
  }

  get isOwn(): boolean {
    return !this.#object
  }

  /** An empty list frees all that the renderers hold. */
  set(layers: readonly Layer[]): void {
    this.layers = [...layers]
    for (const layer of layers) layer[TECHNIQUE].shape?.prepare()
    revision.count++
    if (!layers.length) for (const target of this.#bindings.keys()) this.#unbind({ target })
  }

  get plan(): Plan {
    if (this.#plannedAt !== revision.count) this.#plan = makePlan(this.layers, this.#plan)
    this.#plannedAt = revision.count
    return this.#plan!
  }

  /** The binding for a material's next draw. Under an object, the material's own layers come first. */
  bind(material: MeshDraw['material']): Binding {
    const known = this.#bindings.get(material)
    if (known?.plan.baked.size) for (const each of known.plan.baked.keys()) invalidate(each)
    const current = known?.hasMap === !!material.map ? known : undefined
    if (current?.checkedAt === revision.count) return current

    const own = this.#object && stackOf(material)
    const plan = own ? makePlan([...own.layers, ...this.layers], known?.plan) : this.plan
    if (current?.plan === plan) return Object.assign(current, { checkedAt: revision.count })
    this.#unbind({ target: material })
    const binding = new Binding(this, plan, material)
    hints?.noEffect(this.layers, material, this.object)
    this.#bindings.set(material, binding)
    material.addEventListener('dispose', this.#unbind)
    return binding
  }

  readonly #unbind = ({ target }: { target: Material }): void => {
    const binding = this.#bindings.get(target)
    this.#bindings.delete(target)
    target.removeEventListener('dispose', this.#unbind)
    binding?.dispatchEvent({ type: 'dispose' })
  }
}

/** The layers with which a mesh draws one of its materials, as three has read it from the mesh. */
export function bindingOf(mesh: LayeredMesh | undefined, material: Material | undefined): Binding | undefined {
  const view = viewOf(material)
  // A view can be handed to another mesh, so it is the mesh that says which layers are above it. Only stock
  // materials get views.
  const above = view || (material && !isStock(material)) ? (mesh ? mesh[MESH_LAYERS] : view)?.stack : undefined
  const original = view ? view.original : material
  mesh ??= view?.mesh
  const whole = (above ?? stackOf(original))?.bind(original!)
  const binding = mesh ? whole?.select(mesh) : whole
  return binding?.isRefused ? undefined : binding
}
