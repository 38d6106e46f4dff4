import { EventDispatcher, type Mesh } from 'three'
import type { MeshDraw } from '../core/draw.js'
import { isLine, type Backend, type Layer } from '../core/layer.js'
import { revision } from '../core/parameter-state.js'
import { makePlan, readsUv, type Plan } from '../core/plan.js'
import { hints } from './hints.js'
import { hasUv, isCustom } from './kinds.js'
import { ownLayersOf } from './owners.js'
import { reaches } from './selection.js'

/** `isFinal` tells that the material itself was disposed, and not just its layers changed. */
export type Disposal = { isFinal: boolean }

/** One stack on one material. What a renderer holds for the pair is freed by its `dispose` event. */
export class Binding extends EventDispatcher<{ dispose: Disposal }> {
  readonly backend: Backend
  readonly plan: Plan
  readonly draw: MeshDraw
  readonly hasMap: boolean
  checkedAt = revision.count
  /** Set once the layers have failed on this material, which is then drawn without them. */
  isRefused = false
  /** The back end's own: program variants, or stand-ins. */
  state: unknown
  /** Bindings for meshes that lack UVs or that some layers leave out. A key has a bit for the UVs and one per layer. */
  #subsets: Map<number, Binding> | undefined
  #readsUv: boolean | undefined

  constructor(backend: Backend, plan: Plan, material: MeshDraw['material']) {
    super()
    this.backend = backend
    this.plan = plan
    this.hasMap = !!material.map
    const ownLayers = ownLayersOf(material)
    this.draw = { material, isCustom: isCustom(material), layers: plan.layers, ownLayers, lifetime: this } as never
  }

  /** Another plan on the same material, which is disposed with this one. */
  #derive(plan: Plan): Binding {
    const derived = new Binding(this.backend, plan, this.draw.material)
    this.addEventListener('dispose', (event) => derived.dispatchEvent({ ...event }))
    return derived
  }

  /** The binding of those layers that reach a mesh, if any do. */
  select(mesh: Mesh): Binding | undefined {
    const { plan } = this
    const lacksUv = (this.#readsUv ??= readsUv(plan)) && !hasUv(mesh.geometry)
    let bits = +lacksUv
    let count = 0
    for (const layer of plan.layers) {
      hints?.noMatch(layer, mesh)
      const isKept = +this.#keeps(layer, mesh)
      // Past 51 layers the bits no longer fit a number, and the key becomes a hash.
      bits = (2 * bits + isKept) % (2 ** 51 - 129)
      count += isKept
    }
    if (!count) return
    if (count === plan.layers.length && !lacksUv) return this

    const subsets = (this.#subsets ??= new Map())
    if (!subsets.has(bits)) {
      const kept = plan.layers.filter((layer) => this.#keeps(layer, mesh))
      subsets.set(bits, this.#derive(makePlan(kept, undefined, lacksUv)))
    }
    return subsets.get(bits)
  }

  /** A line is always kept, since frame/survey.ts has chosen its meshes already. */
  #keeps(layer: Layer, mesh: Mesh): boolean {
    return isLine(layer) || reaches(layer, mesh, this.draw.material, this.draw.isCustom)
  }
}
