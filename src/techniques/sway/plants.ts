import { Matrix4, type Box3, type Mesh } from 'three'
import { boundsOf, hasInstances } from '../../scene/bounds.js'
import type { Extent } from '../../scene/extent.js'
import { joinParts, type Stems } from './join-parts.js'
import { hasSeveralKinds, Instances, Kind, type Instanced } from './kinds.js'
import { PlantTable } from './plant-table.js'

const [fromWorld, place] = /* @__PURE__ */ Array.from({ length: 2 }, () => new Matrix4())

/** What is kept for an owner with several kinds, of which some may sit on others. */
export class Plants {
  /** Unset while every instance is a plant by itself. */
  stems: Stems | undefined
  tables = new Map<Mesh, PlantTable>()
  #instances = new Map<Instanced, Instances | undefined>()
  #plain: Kind[] = []
  #stale = true

  /** Takes up the meshes that an extent has just measured. */
  setMeshes(extent: Extent): void {
    const known = this.#instances
    const boxes: Box3[] = []
    this.#instances = new Map()
    for (const mesh of extent.meshes) {
      const bounds = boundsOf(mesh.geometry)
      if (hasInstances(mesh)) this.#instances.set(mesh, known.get(mesh))
      else if (!bounds.isEmpty()) boxes.push(bounds.clone().applyMatrix4(extent.toOwner(mesh)))
    }
    // A light or an empty group that has come or gone changes no plant.
    const before = this.#plain[0]?.boxes ?? []
    const samePlain = boxes.length === before.length && boxes.every((box, index) => box.equals(before[index]))
    if (!samePlain) this.#plain = boxes.length ? [new Kind(boxes)] : []
    this.#stale ||= !samePlain || known.size !== this.#instances.size
  }

  /** Joins the parts again if any has changed. `toWorld` is the owner's. */
  update(toWorld: Matrix4): void {
    if (!toWorld.determinant()) return
    fromWorld.copy(toWorld).invert()
    for (const [mesh, instances] of this.#instances) {
      place.multiplyMatrices(fromWorld, mesh.matrixWorld)
      if (instances?.holds(place)) continue
      this.#instances.set(mesh, new Instances(mesh, place))
      this.#stale = true
    }
    if (this.#stale) this.#join()
    this.#stale = false
  }

  #join(): void {
    const old = this.tables
    const tables = (this.tables = new Map())
    const kinds = [...this.#instances.values()].flatMap((instances) => instances!.kinds)
    this.stems = joinParts([...this.#plain, ...kinds], ({ mesh, matrices }) => {
      const count = matrices.length / 16
      if (!tables.has(mesh)) tables.set(mesh, old.get(mesh)?.fits(count) ? old.get(mesh) : new PlantTable(count))
      tables.get(mesh).texture.needsUpdate = true
      return tables.get(mesh)
    })
    for (const [mesh, table] of old) if (tables.get(mesh) !== table) table.dispose()
  }

  dispose(): void {
    for (const table of this.tables.values()) table.dispose()
  }
}

export function hasPartsToJoin({ meshes }: Extent): boolean {
  return meshes.some((mesh) => hasInstances(mesh) && (meshes.length > 1 || hasSeveralKinds(mesh)))
}
