import type { Material, Mesh, Object3D } from 'three'
import { invalidate } from '../core/bake.js'
import type { Draw } from '../core/draw.js'
import { TECHNIQUE, type Layer } from '../core/layer.js'
import { revision } from '../core/parameter-state.js'
import { makePlan, type Plan } from '../core/plan.js'
import { Binding } from './binding.js'
import { hints } from './hints.js'
import { WeakList, type Undo } from './intercept.js'
import { ownLayersOf, STACK } from './owners.js'

/** Frees the programs and the hooks of a material or an object that was dropped with its layers still on. */
const abandoned = /* @__PURE__ */ new FinalizationRegistry<Stack>((stack) => stack.set([]))

/** The layers of one material, or those that the meshes under one object share. It keeps neither alive. */
export class Stack {
  layers: readonly Layer[] = []
  readonly #host: WeakRef<Material | Object3D>
  #bindings = new WeakMap<Material, Binding>()
  readonly #materials = new WeakList<Material>()
  #unhook: Undo[] = []
  #plan: Plan | undefined
  #plannedAt = -1

  constructor(host: Material | Object3D) {
    this.#host = new WeakRef(host)
    abandoned.register(host, this)
  }

  /** An empty list frees all that the renderers hold. */
  set(layers: readonly Layer[]): void {
    const unhook = this.#unhook
    this.layers = [...layers]
    revision.count++
    this.#unhook = layers.flatMap((layer) => layer[TECHNIQUE].hooks.map((install) => install()))
    if (!layers.length) {
      for (const material of this.#materials.take()) this.#unbind(material, false)
      this.#bindings = new WeakMap()
      this.#plan = undefined
    }
    // Last, so that what both lists need is never taken off.
    for (const undo of unhook) undo()
  }

  /** The binding for a material's next draw. Under an object, the material's own layers come first. */
  bind(material: Draw['material']): Binding {
    const known = this.#bindings.get(material)
    if (known?.plan.baked.size) for (const each of known.plan.baked.keys()) invalidate(each)
    const current = known?.hasMap === !!material.map ? known : undefined
    if (current?.checkedAt === revision.count) return current

    const own = ownLayersOf(material)
    const isAlone = own === this.layers || !own.length
    if (isAlone && this.#plannedAt !== revision.count) {
      this.#plan = makePlan(this.layers, this.#plan)
      this.#plannedAt = revision.count
    }
    const plan = isAlone ? this.#plan! : makePlan([...own, ...this.layers], known?.plan)
    if (current?.plan === plan) return Object.assign(current, { checkedAt: revision.count })

    if (known) this.#unbind(material, false)
    else this.#materials.add(material)
    const binding = new Binding(this.layers[0][TECHNIQUE].backend, plan, material)
    hints?.noEffect(this.layers, material, this.#host.deref())
    this.#bindings.set(material, binding)
    material.addEventListener('dispose', this.#onDispose)
    return binding
  }

  readonly #onDispose = ({ target }: { target: Material }): void => this.#unbind(target, true)

  #unbind(material: Material, isFinal: boolean): void {
    const binding = this.#bindings.get(material)
    this.#bindings.delete(material)
    material.removeEventListener('dispose', this.#onDispose)
    binding?.dispatchEvent({ type: 'dispose', isFinal })
  }
}

export const stackOf = (material: Material): Stack | undefined => (material as { [STACK]?: Stack })[STACK]

export const objects: {
  /** `applyLayers` fills this in, so that a bundle of one shorthand material does without the search. */
  stackAbove?(mesh: Object3D, scene?: Object3D | null): Stack | undefined
  /** The material that JSX gives a mesh, whichever it has at the moment. */
  declaredMaterial?(mesh: Mesh): Material | undefined
} = {}

/** The layers with which a mesh draws one of its materials. `scene` is the one that is being drawn, if it is known. */
export function bindingOf(mesh: Mesh, material: Material | undefined, scene?: Object3D | null): Binding | undefined {
  const stack = material && (objects.stackAbove?.(mesh, scene) ?? stackOf(material))
  const binding = stack?.layers.length ? stack.bind(material!).select(mesh) : undefined
  return binding?.isRefused ? undefined : binding
}

/** The material that a mesh has for one of its geometry's groups. A pass may draw it with another. */
export const materialOf = ({ material }: Mesh, group?: { materialIndex?: number } | null): Material | undefined =>
  Array.isArray(material) ? material[group?.materialIndex ?? 0] : material
