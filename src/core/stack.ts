import type { Material } from 'three'
import type { Backend, Draw, Layer } from './layer.js'
import { makePlan, type Plan } from './plan.js'
import { endSolidCut, isPlainOpaque, startSolidCut } from './soft-edges.js'
import { revision } from './tuning.js'
import { originalOf } from './view.js'

const STACK = /* @__PURE__ */ Symbol('stack')

type Stacked = Material & { [STACK]?: Stack }

/** The stack that a material draws with. Materials derived from it, as a `Text`'s is, inherit it. */
export const stackOf = (material: Stacked | undefined): Stack | undefined => material?.[STACK]

export const ownStackOf = (material: Stacked): Stack | undefined =>
  Object.hasOwn(material, STACK) ? material[STACK] : undefined

/** The layers that a material draws with, in order. */
export const getLayers = (material: Material): Layer[] => stackOf(material)?.layers() ?? []

/** What three holds for one material that draws a stack. It lasts until the plan changes or the material is disposed. */
export interface Binding {
  plan: Plan
  draw: Draw
  hasMap: boolean
  /** Whether the material is set up for a solid cut. */
  solid: boolean
  shadows: Map<unknown, Material>
}

const hasMap = (material: Draw['material']): boolean => !!material.map

function onDispose({ target }: { target: Material }): void {
  stackOf(target)?.unbind(target)
}

/** The layers of one material. */
export class Stack {
  #own: readonly Layer[] = []
  #plan: Plan | undefined
  #plannedAt = -1
  readonly backend: Backend
  readonly #material: Stacked
  readonly #bindings = new Map<Material, Binding>()

  constructor(material: Stacked, backend: Backend) {
    this.backend = backend
    this.#material = material
    material[STACK] = this
    backend.install(material)
  }

  set(layers: readonly Layer[]): void {
    this.#own = [...layers]
    revision.count++
  }

  layers(): Layer[] {
    const original = originalOf(this.#material)
    return [...(original ? getLayers(original) : []), ...this.#own]
  }

  /** `layers()[0]`, without making the list. */
  get first(): Layer {
    return stackOf(originalOf(this.#material))?.first ?? this.#own[0]
  }

  plan(): Plan {
    if (this.#plannedAt !== revision.count) this.#plan = makePlan(this.layers(), this.#plan)
    this.#plannedAt = revision.count
    return this.#plan!
  }

  /** Starts a binding if there is none. */
  bind(material: Material): Binding {
    let binding = this.#bindings.get(material)
    if (!binding) {
      const plan = this.plan()
      const solid = this.cutsSolid(material)
      if (solid) startSolidCut(material)
      binding = { plan, draw: { material } as Draw, hasMap: hasMap(material), solid, shadows: new Map() }
      this.#bindings.set(material, binding)
      material.addEventListener('dispose', onDispose)
      material.needsUpdate = true
    }
    return binding
  }

  /** The binding for the next draw. three keeps only the uniforms that it compiled last, so a stale one is disposed. */
  refresh(material: Material): Binding {
    const binding = this.#bindings.get(material)
    const stale =
      binding &&
      (binding.plan !== this.plan() ||
        binding.hasMap !== hasMap(material) ||
        binding.solid !== this.cutsSolid(material))
    if (stale) material.dispatchEvent({ type: 'dispose' })
    return this.bind(material)
  }

  cutsSolid(material: Material): boolean {
    return this.plan().cutsPixels && isPlainOpaque(material)
  }

  unbind(material: Material): void {
    const binding = this.#bindings.get(material)
    this.#bindings.delete(material)
    if (binding?.solid) endSolidCut(material)
    binding?.shadows.forEach((shadow) => shadow.dispatchEvent({ type: 'dispose' }))
  }

  remove(): void {
    for (const material of [...this.#bindings.keys()]) {
      material.dispatchEvent({ type: 'dispose' })
      material.removeEventListener('dispose', onDispose)
    }
    delete this.#material[STACK]
    this.backend.remove(this.#material)
    revision.count++
  }
}
