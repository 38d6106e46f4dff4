import { DataTexture, FloatType, Matrix4, RGBAFormat, Vector3, type EventDispatcher, type Texture } from 'three'
import type { Stem } from './stem.js'

/** shaders/sway.glsl reads the table in this layout. */
const TEXELS = 6
const PER_ROW = 256

const fromPlant = /* @__PURE__ */ new Matrix4()
const vector = /* @__PURE__ */ new Vector3()

type Disposable = EventDispatcher<{ dispose: object }>

/** A float texture that tells each instance of one mesh about the plant that it is part of. */
export class PlantTable {
  readonly texture: DataTexture
  readonly #data: Float32Array
  readonly #users = new Set<Disposable>()

  constructor(count: number) {
    const [width, height] = [TEXELS * Math.min(count, PER_ROW), Math.ceil(count / PER_ROW)]
    this.#data = new Float32Array(4 * width * height)
    this.texture = new DataTexture(this.#data, width, height, RGBAFormat, FloatType)
    this.texture.needsUpdate = true
  }

  fits(count: number): boolean {
    return 4 * TEXELS * count <= this.#data.length
  }

  /** `ground` is the height of the origin by which a plant of several parts is told from others. A lone part has none. */
  set(id: number, toPlant: Matrix4, stem: Stem, ground?: number): void {
    const first = TEXELS * id
    const { elements } = toPlant
    fromPlant.copy(toPlant).invert()
    this.#write(first, vector.setFromMatrixColumn(fromPlant, 0), ground === undefined ? 0 : 1)
    this.#write(first + 1, vector.setFromMatrixColumn(fromPlant, 1), stem.bottom)
    this.#write(first + 2, vector.setFromMatrixColumn(fromPlant, 2), 0)
    this.#write(first + 3, vector.set(elements[1], elements[5], elements[9]), elements[13])
    this.#write(first + 4, vector.set(0, ground ?? 0, 0).applyMatrix4(fromPlant), stem.slender)
    this.#write(first + 5, vector.set(stem.x, 0, stem.z).applyMatrix4(fromPlant), stem.top)
  }

  #write(texel: number, xyz: Vector3, w: number): void {
    xyz.toArray(this.#data, 4 * texel)
    this.#data[4 * texel + 3] = w
  }

  /** Frees the texture when `user` is disposed. three uploads it again if it is drawn after that. */
  disposeWith(user: object): void {
    if (this.#users.has(user as Disposable)) return
    this.#users.add(user as Disposable)
    ;(user as Disposable).addEventListener('dispose', this.dispose)
  }

  readonly dispose = (): void => {
    for (const user of this.#users) user.removeEventListener('dispose', this.dispose)
    this.#users.clear()
    this.texture.dispose()
  }
}

let blank: Texture | undefined

/** Stands in for a table. WebGPU needs one of the same type, even though it is never read. */
export const blankTable = (): Texture =>
  (blank ??= Object.assign(new DataTexture(new Float32Array(4), 1, 1, RGBAFormat, FloatType), { needsUpdate: true }))
