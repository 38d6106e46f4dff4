import { DataTexture, LinearFilter, RedFormat, RepeatWrapping, type Texture } from 'three'
import { decodeTexel, readTexels, sizeOf } from '../texels.js'
import { createBlueNoise } from './blue-noise.js'

const SIDE = 512
/** A stored byte spans this many standard deviations. shaders/lib/ink.glsl decodes it. */
const SPAN = 8
const LARGEST_SOURCE = 256

/** Stretches each row to SIDE with a wrapping cubic B-spline, and turns rows into columns for the second go. */
function stretchRows(values: Float32Array, width: number, rows: number): Float32Array {
  const stretched = new Float32Array(SIDE * rows)
  for (let x = 0; x < SIDE; x++) {
    const at = ((x + 0.5) * width) / SIDE - 0.5
    const [a, b, c, d] = [-1, 0, 1, 2].map((step) => (Math.floor(at) + step + 2 * width) % width)
    const t = at - Math.floor(at)
    const [wa, wb, wd] = [(1 - t) ** 3 / 6, 2 / 3 - t * t + t ** 3 / 2, t ** 3 / 6]
    const wc = 1 - wa - wb - wd
    for (let row = 0, start = 0; row < rows; row++, start += width) {
      stretched[x * rows + row] =
        wa * values[start + a] + wb * values[start + b] + wc * values[start + c] + wd * values[start + d]
    }
  }
  return stretched
}

/** Smooths a square of noise once, so that a shader needs one fetch, and gives it a known mean and deviation. */
function createTile(values: Float32Array): DataTexture {
  const width = Math.sqrt(values.length)
  const smooth = stretchRows(stretchRows(values, width, width), width, SIDE)
  let [sum, squares] = [0, 0]
  for (let index = 0; index < smooth.length; index++) {
    sum += smooth[index]
    squares += smooth[index] ** 2
  }
  const mean = sum / smooth.length
  const gain = 255 / (SPAN * Math.sqrt(Math.max(squares / smooth.length - mean ** 2, 1e-9)))
  const bytes = new Uint8ClampedArray(smooth.length)
  for (let index = 0; index < smooth.length; index++) bytes[index] = 127.5 + (smooth[index] - mean) * gain

  // No mipmaps: they would average the noise away, and coverage with it.
  const tile = new DataTexture(new Uint8Array(bytes.buffer), SIDE, SIDE, RedFormat)
  tile.wrapS = tile.wrapT = RepeatWrapping
  tile.minFilter = tile.magFilter = LinearFilter
  tile.needsUpdate = true
  return tile
}

let blue: DataTexture | undefined
const prepared = /* @__PURE__ */ new WeakMap<Texture, { version: number; tile?: DataTexture }>()

function release({ target }: { target: Texture }): void {
  prepared.get(target)?.tile?.dispose()
  prepared.delete(target)
}

function prepare(source: Texture): DataTexture | undefined {
  const [width, height] = sizeOf(source)
  if (!width) return
  try {
    const side = Math.min(Math.max(width, height), LARGEST_SOURCE)
    const texels = readTexels(source, [0, 0, width, height], side)
    // three can't flip an ImageBitmap.
    const flips = source.flipY && !(source.image instanceof ImageBitmap)
    const redAt = (_: unknown, index: number): number => {
      const red = texels[4 * (flips ? side * (side - 1 - Math.floor(index / side)) + (index % side) : index)]
      return decodeTexel(source, [red, 0, 0]).r
    }
    return createTile(Float32Array.from({ length: side * side }, redAt))
  } catch {
    const accepts = 'an image, a canvas or a DataTexture'
    console.warn(`Dissolve: noiseMap's pixels can't be read, so blue noise is used. It accepts ${accepts}.`)
  }
}

/** The noise texture: made from a user's own, or else the blue one that all share. */
export function noiseTile(source?: Texture): Texture {
  if (source && prepared.get(source)?.version !== source.version) {
    release({ target: source })
    prepared.set(source, { version: source.version, tile: prepare(source) })
    source.addEventListener('dispose', release)
  }
  return (source && prepared.get(source)!.tile) ?? (blue ??= createTile(createBlueNoise()))
}
