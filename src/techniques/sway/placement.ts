// Where a mesh stands in its plant, and the plant in the world: all of Sway's uniforms that depend on the mesh.
import { Matrix4, Vector3, Vector4, type Texture } from 'three'
import { hasInstances } from '../../scene/bounds.js'
import { extentOf, type Extent } from '../../scene/extent.js'
import type { MeshDraw } from '../../authoring.js'
import { hasPartsToJoin, Plants } from './plants.js'
import { stemIn, type Stem } from './stem.js'

/** What the meshes of one extent share. It is brought up to date once in each pass. */
interface Shared {
  pass: number
  version: number
  toWorld: Matrix4
  stem: Stem
  plants?: Plants
}

interface Placement {
  pass: number
  meshId: number
  /** From the geometry to the plant's space, at rest. */
  toPlant: Matrix4
  toWorld: Matrix4
  /** The foot of the stem, and in w the height of its top. */
  stem: Vector4
  /** How slender the plant is, a phase that tells meshes apart, and 1 if there is a table. */
  traits: Vector3
  table: Texture | undefined
}

const ofExtents = /* @__PURE__ */ new WeakMap<Extent, Shared>()
const ofLayers = /* @__PURE__ */ new WeakMap<object, Placement>()

function sharedBy(extent: Extent, pass: number): Shared {
  let shared = ofExtents.get(extent)
  if (!shared) ofExtents.set(extent, (shared = { pass: -1, version: -1, toWorld: new Matrix4() } as Shared))
  if (shared.pass === pass && shared.version === extent.version) return shared

  if (shared.version !== extent.version) {
    shared.stem = stemIn(extent.box)
    if (hasPartsToJoin(extent)) (shared.plants ??= new Plants()).setMeshes(extent)
    else shared.plants = void shared.plants?.dispose()
  }
  shared.pass = pass
  shared.version = extent.version
  extent.toWorld(shared.toWorld)
  shared.plants?.update(shared.toWorld)
  return shared
}

/** Worked out for the first uniform of a draw, and kept for the others. */
export function placementOf(layer: object, draw: MeshDraw): Placement {
  const { mesh, pass } = draw
  let placement = ofLayers.get(layer)
  if (!placement) ofLayers.set(layer, (placement = { stem: new Vector4(), traits: new Vector3() } as Placement))
  if (placement.meshId === mesh.id && placement.pass === pass) return placement

  const extent = extentOf(draw)
  const shared = sharedBy(extent, pass)
  const instanced = hasInstances(mesh)
  const stems = shared.plants?.stems
  const stem = (instanced ? stems?.ofInstances : stems?.ofPlainMeshes) ?? shared.stem
  const table = shared.plants?.tables.get(mesh)
  table?.disposeWith(mesh)
  table?.disposeWith(draw.lifetime)

  placement.pass = pass
  placement.meshId = mesh.id
  placement.toPlant = extent.toOwner(mesh)
  placement.toWorld = instanced ? mesh.matrixWorld : shared.toWorld
  placement.table = table?.texture
  const { elements } = placement.toWorld
  // The phase changes gently as a mesh travels. swayJoin, in the shader, has the same sum.
  const phase = (1.3 * elements[12] + 0.7 * elements[13] + 1.9 * elements[14]) % (2 * Math.PI)
  placement.stem.set(stem.x, stem.bottom, stem.z, stem.top)
  placement.traits.set(stem.slender, phase, table ? 1 : 0)
  return placement
}
