// Works out, for each vertex, the faces that meet at its place. Vertices that a hard edge or a seam has split get the
// same answer, and so a hull that is moved by it stays closed.
import { Box3, Vector3, type BatchedMesh, type BufferAttribute, type Mesh } from 'three'

/** A connected part counts as a sheet, such as a leaf or a cape, if its faces agree this much on which way is up. */
const FLATNESS = 0.6

export interface Corners {
  /** Whether some edge has a face on one side only. */
  isOpen: boolean
  hasSheets: boolean
}

const [a, b, c, mean] = /* @__PURE__ */ Array.from({ length: 4 }, () => new Vector3())

/** For each vertex, the first one that is at the same place. */
function weld(mesh: Mesh): Int32Array {
  const position = mesh.geometry.attributes.position as BufferAttribute
  const { count } = position
  const size = new Box3().setFromBufferAttribute(position).getSize(a).length()
  const cells = new Int32Array(4 * count)
  // The geometries of a batch lie on top of each other.
  const ranges = (mesh as BatchedMesh & { _geometryInfo?: Record<string, number>[] })._geometryInfo ?? []
  ranges.forEach(({ vertexStart, vertexCount, active }, id) => {
    for (let vertex = 0; active && vertex < vertexCount; vertex++) cells[4 * (vertexStart + vertex) + 3] = id
  })

  const table = new Int32Array(2 * count + 1).fill(-1)
  const isAt = (one: number, other: number): boolean => {
    for (let axis = 0; axis < 4; axis++) if (cells[4 * one + axis] !== cells[4 * other + axis]) return false
    return true
  }
  return new Int32Array(count).map((_, vertex) => {
    const { x, y, z } = a
      .fromBufferAttribute(position, vertex)
      .multiplyScalar(1e6 / size)
      .round()
    a.toArray(cells, 4 * vertex)
    let slot = ((Math.imul(x, 73856093) ^ Math.imul(y, 19349663) ^ Math.imul(z, 83492791)) >>> 1) % table.length
    while (table[slot] >= 0 && !isAt(table[slot], vertex)) slot = (slot + 1) % table.length
    return table[slot] < 0 ? (table[slot] = vertex) : table[slot]
  })
}

/** Moves the four that are furthest apart to the front, in their order round the corner. */
function chooseFour(normals: Vector3[], count: number): void {
  mean.setScalar(0)
  for (let at = 0; at < count; at++) mean.add(normals[at])
  for (let chosen = 0; chosen < 4; chosen++) {
    if (chosen >= count) normals[chosen].copy(normals[0])
    let [best, least] = [chosen, Infinity]
    for (let at = chosen; at < count; at++) {
      let likeness = chosen ? -1 : normals[at].dot(mean)
      for (let other = 0; other < chosen; other++) likeness = Math.max(likeness, normals[at].dot(normals[other]))
      if (likeness < least) [best, least] = [at, likeness]
    }
    swap(normals, chosen, best)
  }
  // The first two are the furthest apart. They are opposite each other if the others lie on either side of them.
  a.crossVectors(normals[0], normals[1])
  if (a.dot(normals[2]) * a.dot(normals[3]) < 0) swap(normals, 1, 2)
  else if (
    normals[2].dot(normals[0]) - normals[2].dot(normals[1]) >
    normals[3].dot(normals[0]) - normals[3].dot(normals[1])
  )
    swap(normals, 2, 3)
}

function swap(list: Vector3[], one: number, other: number): void {
  const held = list[one]
  list[one] = list[other]
  list[other] = held
}

/** Eight bits for each axis, which a float holds exactly. shaders/outline.glsl unpacks it. */
const pack = ({ x, y, z }: Vector3): number =>
  (Math.round(127 * x + 128) << 16) | (Math.round(127 * y + 128) << 8) | Math.round(127 * z + 128)

/**
 * Writes four packed normals for each vertex. The first is negative on a sheet, and the second on a sheet's border, where
 * they are those of a slab: its front, one rim, its back, and the other rim.
 */
export function findCorners(mesh: Mesh, out: Float32Array): Corners {
  const { index, attributes } = mesh.geometry
  const { position } = attributes
  const places = weld(mesh)
  const { length } = places
  const corners = new Int32Array(3 * Math.floor((index ?? position).count / 3)).map(
    (_, at) => places[index ? index.getX(at) : at],
  )
  const beside = (corner: number, step: number): number => corners[corner - (corner % 3) + ((corner + step) % 3)]
  const edge = (from: number, to: number, into: Vector3): Vector3 =>
    into.fromBufferAttribute(position, to).sub(c.fromBufferAttribute(position, from))

  // Each face's normal, a linked list of the corners at each place, and the parts that faces connect.
  const faces = new Float64Array(corners.length)
  const [firstAt, nextAt] = [new Int32Array(length).fill(-1), new Int32Array(corners.length)]
  const parents = places.slice()
  const partOf = (place: number): number => {
    while (parents[place] !== place) place = parents[place] = parents[parents[place]]
    return place
  }
  for (let face = 0; face < corners.length; face += 3) {
    edge(corners[face], corners[face + 1], a)
      .cross(edge(corners[face], corners[face + 2], b))
      .toArray(faces, face)
    if (!a.lengthSq()) continue
    for (let corner = face; corner < face + 3; corner++) {
      nextAt[corner] = firstAt[corners[corner]]
      firstAt[corners[corner]] = corner
      parents[partOf(corners[corner])] = partOf(corners[face])
    }
  }

  // For each part, the sum of its faces' normals, and that of their areas.
  const sums = new Float64Array(4 * length)
  for (let face = 0; face < corners.length; face += 3) {
    const at = 4 * partOf(corners[face])
    sums[at + 3] += a.fromArray(faces, face).length()
    a.add(b.fromArray(sums, at)).toArray(sums, at)
  }

  const found = { isOpen: false, hasSheets: false }
  const normals = Array.from({ length: 4 }, () => new Vector3())
  // The place from which each other one was last reached, along an edge that leaves it and one that comes back.
  const reached = [new Int32Array(length).fill(-1), new Int32Array(length).fill(-1)]
  for (let place = 0; place < length; place++) {
    if (places[place] !== place) {
      out.copyWithin(4 * place, 4 * places[place], 4 * places[place] + 4)
      continue
    }
    let count = 0
    const add = (): Vector3 => (normals[count++] ??= new Vector3())
    for (let corner = firstAt[place]; corner >= 0; corner = nextAt[corner]) {
      add()
        .fromArray(faces, corner - (corner % 3))
        .normalize()
      reached[0][beside(corner, 1)] = reached[1][beside(corner, 2)] = place
    }
    // An edge with a face on one side only gets a rim, which looks outwards along that face.
    const faceCount = count
    for (let corner = firstAt[place], at = 0; corner >= 0; corner = nextAt[corner], at++) {
      const [next, last] = [beside(corner, 1), beside(corner, 2)]
      if (reached[1][next] !== place) edge(place, next, add()).cross(normals[at]).normalize()
      if (reached[0][last] !== place) edge(last, place, add()).cross(normals[at]).normalize()
    }

    const part = 4 * partOf(place)
    const isSheet = a.fromArray(sums, part).length() > FLATNESS * sums[part + 3]
    const isBorder = isSheet && count > faceCount
    found.isOpen ||= count > faceCount
    found.hasSheets ||= isSheet
    if (isBorder) {
      for (let at = 1; at < faceCount; at++) normals[0].add(normals[at])
      a.copy(normals[count - 1])
      normals[1].copy(normals[faceCount])
      normals[2].copy(normals[0].normalize()).negate()
      normals[3].copy(a)
    } else chooseFour(normals, count)
    for (let at = 0; at < 4; at++) out[4 * place + at] = pack(normals[at])
    if (isSheet) out[4 * place] *= -1
    if (isBorder) out[4 * place + 1] *= -1
  }
  return found
}
