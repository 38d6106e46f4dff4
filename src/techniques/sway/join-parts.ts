// Joins parts that sit on each other into plants. A plant has the space of its lowest part, its trunk.
import { Box3, Matrix4, Vector3 } from 'three'
import { findHosts, type Part } from './hosts.js'
import { agree, type Instances, type Kind } from './kinds.js'
import type { PlantTable } from './plant-table.js'
import { stemIn, type Stem } from './stem.js'

interface Plant extends Part {
  box: Box3
  stem?: Stem
}

/** The stems of the meshes that have no PlantTable. */
export interface Stems {
  ofPlainMeshes: Stem
  ofInstances: Stem
}

/** Ends the search for a trunk, since tilted parts could sit on each other in a ring. */
const LONGEST_CHAIN = 16

const IDENTITY = /* @__PURE__ */ new Matrix4()
const [matrix, frame] = /* @__PURE__ */ Array.from({ length: 2 }, () => new Matrix4())
const box = /* @__PURE__ */ new Box3()
const scale = /* @__PURE__ */ new Vector3()

const around = (boxes: Box3[]): Box3 => boxes.reduce((all, box) => all.union(box), new Box3())

/** From a part's space to its plant's. */
const toPlant = (kind: Kind, id: number, plant: Part): Matrix4 =>
  kind === plant.kind && id === plant.id
    ? IDENTITY
    : plant.kind.frameOf(plant.id, matrix).invert().multiply(kind.frameOf(id, frame))

const stemOf = (plant: Plant): Stem =>
  (plant.stem ??= stemIn(plant.box, scale.setFromMatrixScale(plant.kind.frameOf(plant.id, frame))))

/** Each kind's plants by the ids of its parts, for the parts that are not alone. */
function findPlants(kinds: Kind[]): Map<Kind, (Plant | undefined)[]> {
  const hosts = new Map(kinds.map((kind) => [kind, findHosts(kind, kinds)]))
  const plants = new Map(kinds.map((kind) => [kind, [] as (Plant | undefined)[]]))
  const trunks = new Set<Kind>()
  for (const kind of kinds) {
    hosts.get(kind)!.forEach((host, id) => {
      let trunk = host!
      for (let step = 0, next; step < LONGEST_CHAIN && (next = hosts.get(trunk.kind)![trunk.id]); step++) trunk = next
      // Plain meshes are one plant between them.
      if (!trunk.kind.instances) trunk = { kind: trunk.kind, id: 0 }
      const ofTrunks = plants.get(trunk.kind)!
      const plant = (ofTrunks[trunk.id] ??= { kind: trunk.kind, id: trunk.id, box: around(trunk.kind.boxes) })
      plants.get(kind)![id] = plant
      const place = toPlant(kind, id, plant)
      plant.box.union(box.copy(kind.boxOf(id)).applyMatrix4(place))
      if (!trunks.has(trunk.kind) && !agree(place.elements, IDENTITY.elements)) trunks.add(trunk.kind)
    })
  }
  // Parts that all share their trunks' matrices already move as one.
  for (const [kind, ofParts] of plants) {
    const kept = ofParts.map((plant) => (trunks.has(plant!.kind) ? plant : undefined))
    if (kept.some(Boolean)) plants.set(kind, kept)
    else plants.delete(kind)
  }
  return plants
}

/** Fills a table for each mesh that has parts of plants. Returns nothing if there are none. */
export function joinParts(kinds: Kind[], tableOf: (instances: Instances) => PlantTable): Stems | undefined {
  const plants = findPlants(kinds)
  if (!plants.size) return
  const ofInstances = stemIn(around(kinds.flatMap((kind) => (plants.has(kind) ? [] : kind.boxes))))
  const withTables = new Set([...plants.keys()].map((kind) => kind.instances))
  let ofPlainMeshes = ofInstances

  for (const kind of kinds) {
    const ofParts = plants.get(kind)
    if (!kind.instances) ofPlainMeshes = ofParts ? stemOf(ofParts[0]!) : ofInstances
    else if (withTables.has(kind.instances)) {
      const table = tableOf(kind.instances)
      const alone = ofParts ? stemIn(kind.boxes[0]) : ofInstances
      for (const id of kind.ids) {
        const plant = ofParts?.[id]
        if (!plant) table.set(id, IDENTITY, alone)
        else
          table.set(id, toPlant(kind, id, plant), stemOf(plant), plant.kind.instances ? plant.kind.boxes[0].min.y : 0)
      }
    }
  }
  return { ofPlainMeshes, ofInstances }
}
