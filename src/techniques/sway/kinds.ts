// A kind is the instances of one geometry in one mesh, or all of an owner's plain meshes. Each of those is a part.
import { Box3, Matrix4, Vector3, type BatchedMesh, type InstancedMesh } from 'three'
import { boundsOf, instanceStamp } from '../../scene/bounds.js'
import { batchGeometryIds, batchTextures } from '../../scene/internals.js'
import { Nearest } from './nearest.js'

export type Instanced = InstancedMesh | BatchedMesh

const matrix = /* @__PURE__ */ new Matrix4()
const point = /* @__PURE__ */ new Vector3()

/** Whether two lists of numbers differ by no more than rounding. */
export function agree(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  for (let at = 0; at < a.length; at++) if (Math.abs(a[at] - b[at]) > 1e-5 + 1e-6 * Math.abs(a[at])) return false
  return true
}

export class Kind {
  /** Unset for plain meshes. */
  readonly instances: Instances | undefined
  /** The index of each part in its mesh. */
  readonly ids: number[] = []
  /** One for each plain mesh, or one for all instances. */
  readonly boxes: Box3[]
  #tops: { nearest: Nearest; tallest: number; area: Box3 } | undefined

  constructor(boxes: Box3[], instances?: Instances) {
    this.boxes = boxes
    this.instances = instances
    if (!instances) this.ids = [...boxes.keys()]
  }

  /** A part's bounds in its own space. That of a plain mesh is the owner's. */
  boxOf(id: number): Box3 {
    return this.boxes[this.instances ? 0 : id]
  }

  /** From a part's space to the owner's. */
  frameOf(id: number, target: Matrix4): Matrix4 {
    const { instances } = this
    return instances ? target.fromArray(instances.matrices, 16 * id).premultiply(instances.place) : target.identity()
  }

  /** The part whose top is nearest to `to`, seen from above, if one is within `heights` of the tallest part. */
  nearest(to: Vector3, heights: number): number | undefined {
    const { nearest, tallest } = (this.#tops ??= this.#findTops())
    return this.ids[nearest.find(to.x, to.z, heights * tallest)]
  }

  /** Whether `nearest` could find anything for the top of one of another kind's parts. */
  isNear(other: Kind, heights: number): boolean {
    const { tallest, area } = (this.#tops ??= this.#findTops())
    const { min, max } = (other.#tops ??= other.#findTops()).area
    const gap = Math.max(min.x - area.max.x, area.min.x - max.x, min.z - area.max.z, area.min.z - max.z)
    return gap <= heights * tallest
  }

  #findTops(): { nearest: Nearest; tallest: number; area: Box3 } {
    const [points, area] = [new Float64Array(2 * this.ids.length), new Box3()]
    let tallest = 0
    this.ids.forEach((id, index) => {
      const box = this.boxOf(id)
      area.expandByPoint(box.getCenter(point).setY(box.max.y).applyMatrix4(this.frameOf(id, matrix)))
      points[2 * index] = point.x
      points[2 * index + 1] = point.z
      tallest = Math.max(tallest, (box.max.y - box.min.y) * point.setFromMatrixColumn(matrix, 1).length())
    })
    return { nearest: new Nearest(points), tallest, area }
  }
}

export function matricesOf(mesh: Instanced): Float32Array {
  if ('isInstancedMesh' in mesh) return (mesh.instanceMatrix.array as Float32Array).subarray(0, 16 * mesh.count)
  const { data } = batchTextures(mesh).matrices.image as { data: Float32Array }
  return data.subarray(0, 16 * batchGeometryIds(mesh).length)
}

export const hasSeveralKinds = (mesh: Instanced): boolean =>
  'isBatchedMesh' in mesh && !!mesh.getBoundingBoxAt(1, new Box3())

const countOf = (mesh: Instanced): number => ('isInstancedMesh' in mesh ? mesh.count : mesh.instanceCount)

/** A copy of one mesh's instances, sorted into kinds. */
export class Instances {
  readonly kinds: Kind[] = []
  readonly matrices: Float32Array
  /** From the mesh's space to the owner's. */
  readonly place: Matrix4
  readonly mesh: Instanced
  readonly #bounds: Box3
  readonly #count: number
  #stamp: string

  constructor(mesh: Instanced, place: Matrix4) {
    this.matrices = matricesOf(mesh).slice()
    this.place = place.clone()
    this.mesh = mesh
    this.#bounds = boundsOf(mesh.geometry).clone()
    this.#count = countOf(mesh)
    this.#stamp = instanceStamp(mesh)

    const batch = 'isBatchedMesh' in mesh ? batchGeometryIds(mesh) : undefined
    const boxOf = (geometry: number): Box3 =>
      'isBatchedMesh' in mesh ? mesh.getBoundingBoxAt(geometry, new Box3())! : this.#bounds
    const byGeometry: Kind[] = []
    for (let id = 0; id < this.matrices.length / 16; id++) {
      const geometry = batch ? batch[id] : 0
      // An instance that is scaled to nothing is hidden, and has no space of its own.
      if (geometry === undefined || !matrix.fromArray(this.matrices, 16 * id).determinant()) continue
      byGeometry[geometry] ??= new Kind([boxOf(geometry)], this)
      byGeometry[geometry].ids.push(id)
    }
    if (place.determinant()) this.kinds = byGeometry.filter((kind) => !kind.boxes[0].isEmpty())
  }

  /** Whether the copy is still true. drei's Instances writes the same matrices in every frame, so this compares them. */
  holds(place: Matrix4): boolean {
    const { mesh } = this
    if (!agree(this.place.elements, place.elements) || !this.#bounds.equals(boundsOf(mesh.geometry))) return false
    const stamp = instanceStamp(mesh)
    if (stamp === this.#stamp) return true
    this.#stamp = stamp
    const matrices = matricesOf(mesh)
    return this.#count === countOf(mesh) && this.matrices.length === matrices.length && agree(this.matrices, matrices)
  }
}
