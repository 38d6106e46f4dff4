import type { Material, Mesh } from 'three'
import { overlay } from './intercept.js'
import type { Layer } from './layer.js'
import { attachOf } from './plan.js'
import { setLayers, takesLayers } from './set-layers.js'
import { createView, originalOf } from './view.js'

const unwrap = <T>(value: T): T => (originalOf(value as Material) as T | undefined) ?? value

/** The layers that one mesh inherits. Its `material` reads as a layered view of whatever was last assigned. */
export class Outfit {
  #layers: readonly Layer[] = []
  #list: { source: Material[]; shown: Material[] } | undefined
  readonly #views = new Map<Material, Material>()
  #detach: (() => void) | undefined
  readonly #mesh: Mesh
  readonly #restore: () => void

  constructor(mesh: Mesh) {
    const read = (value: Mesh['material']): Mesh['material'] =>
      Array.isArray(value) ? this.#listOf(value) : this.#viewOf(value)
    const write = (value: Mesh['material']): Mesh['material'] => {
      const source = value === this.#list?.shown ? this.#list.source : value
      const next = !Array.isArray(source) ? unwrap(source) : source.some(originalOf) ? source.map(unwrap) : source
      this.#dropViews([next].flat())
      return next
    }
    this.#mesh = mesh
    this.#restore = overlay(mesh, 'material', read, write)
  }

  set(layers: readonly Layer[]): void {
    this.#layers = layers
    const detach = this.#detach
    this.#detach = attachOf(layers)?.(this.#mesh)
    detach?.()
    for (const view of this.#views.values()) setLayers(view, layers)
  }

  remove(): void {
    this.#detach?.()
    this.#restore()
    this.#dropViews([])
  }

  #viewOf(material: Material): Material {
    let view = this.#views.get(material)
    if (view) return view
    if (!material?.isMaterial || !takesLayers(material)) return material
    // A mesh that was cloned from a layered one arrives with that one's view.
    view = setLayers(createView(unwrap(material)), this.#layers)
    this.#views.set(material, view)
    return view
  }

  /** R3F's `attach="material-0"` writes into the array that it reads, so this one is live in both directions. */
  #listOf(source: Material[]): Material[] {
    if (this.#list?.source !== source) {
      const shown = new Proxy(source, {
        get: (target, key) => this.#viewOf(Reflect.get(target, key)),
        set: (target, key, value) => {
          Reflect.set(target, key, unwrap(value))
          this.#dropViews(target)
          return true
        },
      })
      this.#list = { source, shown }
    }
    return this.#list.shown
  }

  #dropViews(kept: Material[]): void {
    for (const [material, view] of this.#views) {
      if (kept.includes(material)) continue
      setLayers(view, [])
      this.#views.delete(material)
    }
  }
}
