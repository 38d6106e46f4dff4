import {
  Box3,
  Matrix4,
  type BufferAttribute,
  type BufferGeometry,
  type InstancedMesh,
  type Mesh,
  type Object3D,
} from 'three'
import { ownerOf } from './apply-layers.js'
import type { Draw, Layer } from './layer.js'
import { revision } from './tuning.js'

const measured = /* @__PURE__ */ new WeakMap<BufferGeometry, { attribute: unknown; box: Box3 }>()

/** A geometry's bounds, without writing them to it. */
function boundsOf(geometry: BufferGeometry): Box3 {
  if (geometry.boundingBox) return geometry.boundingBox
  const attribute = geometry.attributes.position as BufferAttribute | undefined
  if (!measured.has(geometry) || measured.get(geometry)!.attribute !== attribute) {
    measured.set(geometry, { attribute, box: attribute ? new Box3().setFromBufferAttribute(attribute) : new Box3() })
  }
  return measured.get(geometry)!.box
}

const IDENTITY = /* @__PURE__ */ new Matrix4()

const isCrowd = (object: Object3D): object is InstancedMesh => 'isInstancedMesh' in object || 'isBatchedMesh' in object

interface Part {
  bounds: Box3
  /** As the part stood when it was first seen, so that patterns stay on it while it moves. */
  toOwner: Matrix4
  fromOwner?: Matrix4
}

/** The space and the bounds that the meshes under one layer share, or that one mesh has by itself. */
class Extent {
  /** Around the geometries. Each instance of a mesh counts as an owner by itself, in its own space. */
  readonly box = new Box3()
  readonly owner: Object3D
  #parts = new Map<Object3D, Part>()
  #outerBox: Box3 | undefined
  #checkedAt = -1
  readonly #alone: boolean

  constructor(owner: Object3D, alone: boolean) {
    this.owner = owner
    this.#alone = alone
  }

  /** Around the geometries, with each instance in its place. */
  get outerBox(): Box3 {
    if (this.#outerBox) return this.#outerBox
    const box = (this.#outerBox = new Box3())
    for (const [object, { bounds, toOwner }] of this.#parts) {
      if (isCrowd(object)) object.computeBoundingBox()
      box.union((isCrowd(object) ? object.boundingBox! : bounds).clone().applyMatrix4(toOwner))
    }
    return box
  }

  toOwner(mesh: Mesh): Matrix4 {
    return isCrowd(mesh) ? IDENTITY : this.#parts.get(mesh)!.toOwner
  }

  fromOwner(mesh: Mesh): Matrix4 {
    return (this.#parts.get(mesh)!.fromOwner ??= this.toOwner(mesh).clone().invert())
  }

  refresh(mesh: Mesh): this {
    if (this.#checkedAt === revision.count && this.#parts.get(mesh)?.bounds.equals(boundsOf(mesh.geometry))) return this
    const before = this.#parts
    this.#parts = new Map()
    this.#checkedAt = revision.count
    this.#outerBox = undefined
    this.box.makeEmpty()

    const add = (object: Object3D): void => {
      if (!('isMesh' in object || 'isSprite' in object)) return
      const bounds = boundsOf((object as Mesh).geometry).clone()
      const toOwner = before.get(object)?.toOwner ?? new Matrix4()
      // The product of local matrices needs no inverse, which an owner scaled to 0 doesn't have.
      if (!before.has(object))
        for (let node: Object3D = object; node !== this.owner; node = node.parent!) toOwner.premultiply(node.matrix)
      this.#parts.set(object, { bounds, toOwner })
      this.box.union(bounds.clone().applyMatrix4(this.toOwner(object as Mesh)))
    }
    if (this.#alone) add(mesh)
    else this.owner.traverse(add)
    return this
  }
}

const ofOwners = /* @__PURE__ */ new WeakMap<Object3D, Extent>()
const ofMeshes = /* @__PURE__ */ new WeakMap<Object3D, Extent>()

/** What a layer spans in this draw: the object that it was applied to, or else the mesh. */
export function extentOf(layer: object, { mesh }: Draw): Extent {
  const owner = ownerOf(mesh, layer as Layer)
  const extents = owner ? ofOwners : ofMeshes
  const key = owner ?? mesh
  if (!extents.has(key)) extents.set(key, new Extent(key, !owner))
  return extents.get(key)!.refresh(mesh)
}
