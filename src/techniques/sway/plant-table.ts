import { DataTexture, FloatType, RGBAFormat, type EventDispatcher, type Matrix4, type Texture } from 'three'
import type { Stem } from './stem.js'

/** shaders/sway.glsl reads the table in this layout. */
export const TEXELS = 5
export const PER_ROW = 256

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
  set(id: number, { elements }: Matrix4, stem: Stem, ground?: number): void {
    const data = this.#data
    let at = 4 * TEXELS * id
    for (let row = 0; row < 3; row++) for (let column = 0; column < 4; column++) data[at++] = elements[4 * column + row]
    data.set([stem.x, stem.bottom, stem.z, stem.top, stem.slender, +(ground !== undefined), ground ?? 0], at)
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
