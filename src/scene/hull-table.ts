import {
  DataTexture,
  FloatType,
  RGBAFormat,
  type BufferGeometry,
  type EventDispatcher,
  type InterleavedBufferAttribute,
  type Mesh,
} from 'three'
import { findCorners, type Corners } from './hull-corners.js'

/** Vertices in a row of the texture. shaders/outline.glsl has the same number, as a count of bits. */
export const ROW = 2048

type Disposable = Pick<EventDispatcher<{ dispose: object }>, 'addEventListener'>

const versionOf = (attribute: object | null): number =>
  (((attribute as InterleavedBufferAttribute)?.data ?? attribute) as { version: number })?.version

/** A geometry's corners, in a texture with a texel for each vertex. An attribute would have to go on the geometry. */
export class HullTable {
  texture!: DataTexture
  corners!: Corners
  #position: object | undefined
  #index: object | null | undefined
  #version = 0
  /** The hulls that draw with it. */
  readonly #users = new Set<object>()

  /** Follows edits of the geometry. */
  update(mesh: Mesh): void {
    const { index, attributes } = mesh.geometry
    const { position } = attributes
    const version = versionOf(position) + (versionOf(index) ?? 0)
    if (position === this.#position && index === this.#index && version === this.#version) return
    const [width, height] = [Math.min(position.count, ROW), Math.ceil(position.count / ROW)]
    if (this.texture?.image.data!.length !== 4 * width * height) {
      this.texture?.dispose()
      this.texture = new DataTexture(new Float32Array(4 * width * height), width, height, RGBAFormat, FloatType)
    }
    this.corners = findCorners(mesh, this.texture.image.data as Float32Array)
    this.texture.needsUpdate = true
    this.#position = position
    this.#index = index
    this.#version = version
  }

  /** Frees the texture with the last of its users. three uploads it again if it is drawn after that. */
  use(user: Disposable): void {
    if (this.#users.has(user)) return
    this.#users.add(user)
    // A hull may outlive many geometries, and mustn't keep their tables.
    HullTable.#watch(user, new WeakRef(this))
  }

  static #watch(user: Disposable, held: WeakRef<HullTable>): void {
    user.addEventListener('dispose', () => {
      const table = held.deref()
      if (table && table.#users.delete(user) && !table.#users.size) table.texture.dispose()
    })
  }
}

const tables = /* @__PURE__ */ new WeakMap<BufferGeometry, HullTable>()

/** The table as it was last brought up to date. */
export const tableOf = ({ geometry }: Mesh): HullTable => tables.get(geometry)!

/** Undefined for a geometry whose vertices aren't there to be read. */
export function updateTable(mesh: Mesh): HullTable | undefined {
  const { geometry } = mesh
  const { position } = geometry.attributes
  if (!position?.count || !position.array || (geometry.index && !geometry.index.array)) return tables.get(geometry)
  if (!tables.has(geometry)) {
    const table = new HullTable()
    tables.set(geometry, table)
    geometry.addEventListener('dispose', () => table.texture.dispose())
  }
  const table = tableOf(mesh)
  table.update(mesh)
  return table
}
