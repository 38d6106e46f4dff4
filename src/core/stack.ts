import { EventDispatcher, type Material, type Mesh, type Object3D } from 'three'
import type { Backend, Draw, Layer } from './layer.js'
import type { MeshLayers } from './mesh-layers.js'
import { makePlan, type Plan } from './plan.js'
import { warnOf } from './hints.js'
import { revision } from './tuning.js'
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
export const getLayers = (material: Material): Layer[] => [
  ...(stackOf(material)?.layers ?? []),
  ...(viewOf(material)?.stack?.layers ?? []),
]

/** One stack on one material. What a renderer holds for the pair is freed by its `dispose` event. */
export class Binding extends EventDispatcher<{ dispose: object }> {
  readonly stack: Stack
  readonly plan: Plan
  readonly draw: Draw
  readonly hasMap: boolean
  checkedAt = revision.count
  /** Whether the device can't draw it. */
  isRefused = false
  /** For the back end. */
  state: unknown

  constructor(stack: Stack, plan: Plan, material: Draw['material']) {
    super()
    this.stack = stack
    this.plan = plan
    this.hasMap = !!material.map
    this.draw = { material, layers: plan.layers, lifetime: this } as unknown as Draw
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
    revision.count++
    if (!layers.length) for (const target of this.#bindings.keys()) this.#unbind({ target })
  }

  get plan(): Plan {
    if (this.#plannedAt !== revision.count) this.#plan = makePlan(this.layers, this.#plan)
    this.#plannedAt = revision.count
    return this.#plan!
  }

  /** The binding for a material's next draw. Under an object, the material's own layers come first. */
  bind(material: Draw['material']): Binding {
    const known = this.#bindings.get(material)
    const current = known?.hasMap === !!material.map ? known : undefined
    if (current?.checkedAt === revision.count) return current

    const own = this.#object && stackOf(material)
    const plan = own ? makePlan([...own.layers, ...this.layers], known?.plan) : this.plan
    if (current?.plan === plan) return Object.assign(current, { checkedAt: revision.count })
    this.#unbind({ target: material })
    const binding = new Binding(this, plan, material)
    warnOf()?.noEffect(this.layers, material, this.object)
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
  // A view can be handed to another mesh, so it is the mesh that says which layers are above it.
  const above = view && (mesh ? mesh[MESH_LAYERS] : view)?.stack
  const original = view ? view.original : material
  const binding = (above ?? stackOf(original))?.bind(original!)
  return binding?.isRefused ? undefined : binding
}
