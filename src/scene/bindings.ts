import type { Material } from 'three'
import { invalidate } from '../core/bake.js'
import type { Draw } from '../core/draw.js'
import { TECHNIQUE, type Layer } from '../core/layer.js'
import { revision } from '../core/parameter-state.js'
import { makePlan, type Plan } from '../core/plan.js'
import { Binding } from './binding.js'
import { WeakList } from './intercept.js'
import { ownLayersOf } from './owners.js'

/** looks/look.ts sets `arrange` to replace each look by its layers. Bundles without looks leave that code out. */
export const arranging = { arrange: (layers: readonly Layer[]): readonly Layer[] => layers }

/** The binding of each material that a stack's layers draw. It keeps no material alive. */
export class Bindings {
  readonly #choose: (layers: readonly Layer[]) => readonly Layer[]
  readonly #onBind: ((material: Material) => void) | undefined
  #bindings = new WeakMap<Material, Binding>()
  readonly #materials = new WeakList<Material>()
  #plan: Plan | undefined
  #plannedAt = -1

  /** `choose` returns those of a material's layers that these draws are for. */
  constructor(choose: (layers: readonly Layer[]) => readonly Layer[], onBind?: (material: Material) => void) {
    this.#choose = (layers) => choose(arranging.arrange(layers))
    this.#onBind = onBind
  }

  /** The binding for a material's next draw. Under an object, the material's own layers come first. */
  of(material: Draw['material'], layers: readonly Layer[]): Binding {
    const known = this.#bindings.get(material)
    if (known?.plan.baked.size) for (const each of known.plan.baked.keys()) invalidate(each)
    const current = known?.hasMap === !!material.map ? known : undefined
    if (current?.checkedAt === revision.count) return current

    const own = ownLayersOf(material)
    const isAlone = own === layers || !own.length
    if (isAlone && this.#plannedAt !== revision.count) {
      this.#plan = makePlan(this.#choose(layers), this.#plan)
      this.#plannedAt = revision.count
    }
    const plan = isAlone ? this.#plan! : makePlan(this.#choose([...own, ...layers]), known?.plan)
    if (current?.plan === plan) return Object.assign(current, { checkedAt: revision.count })

    if (known) this.#unbind(material, false)
    else this.#materials.add(material)
    const binding = new Binding((plan.layers[0] ?? layers[0])[TECHNIQUE].backend, plan, material)
    this.#onBind?.(material)
    this.#bindings.set(material, binding)
    material.addEventListener('dispose', this.#onDispose)
    return binding
  }

  /** Frees all that the renderers hold. */
  clear(): void {
    for (const material of this.#materials.take()) this.#unbind(material, false)
    this.#bindings = new WeakMap()
    this.#plan = undefined
    this.#plannedAt = -1
  }

  readonly #onDispose = ({ target }: { target: Material }): void => this.#unbind(target, true)

  #unbind(material: Material, isFinal: boolean): void {
    const binding = this.#bindings.get(material)
    this.#bindings.delete(material)
    material.removeEventListener('dispose', this.#onDispose)
    binding?.dispatchEvent({ type: 'dispose', isFinal })
  }
}
