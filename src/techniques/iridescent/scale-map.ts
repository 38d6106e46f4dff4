import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MathUtils, RepeatWrapping } from 'three'
import { createRandom } from '../lib/random.js'

const SIDE = 256
const ACROSS = 4
/** Rows are half a scale apart, and every other one is shifted by half. Lengths below are in scale widths. */
const ROWS = 2 * ACROSS
const RADIUS = 0.56
const BEVEL = 0.07

/** Each renderer rounds its own mipmaps differently, and the loop of colours magnifies a difference of one level. */
function mipmapsOf(data: Uint8Array, side: number): { data: Uint8Array; width: number; height: number }[] {
  const level = { data, width: side, height: side }
  if (side === 1) return [level]
  const half = new Uint8Array(side * side)
  const row = 4 * side
  for (let index = 0; index < half.length; index++) {
    const texel = index >> 2
    const at = 2 * row * Math.floor(texel / (side / 2)) + 8 * (texel % (side / 2)) + (index & 3)
    half[index] = (data[at] + data[at + 4] + data[at + row] + data[at + row + 4] + 2) >> 2
  }
  return [level, ...mipmapsOf(half, side / 2)]
}

function createScaleMap(): DataTexture {
  const random = createRandom(4)
  // Each scale sits a little askew, which makes it catch a colour of its own.
  const skews = Float32Array.from({ length: 2 * ROWS * ACROSS }, () => (random() - 0.5) * 0.22)
  const bytes = new Uint8ClampedArray(SIDE * SIDE * 4)
  const texel = ACROSS / SIDE

  for (let index = 0; index < SIDE * SIDE; index++) {
    const x = ((index % SIDE) + 0.5) * texel
    const y = (Math.floor(index / SIDE) + 0.5) * texel
    let [leanX, leanY, height] = [0, 0, 0]
    // Lay the rows from the bottom up, so that each one's free edge overlaps the row below.
    for (let row = Math.floor(2 * y) - 1; row <= Math.floor(2 * y) + 2; row++) {
      const shift = (row & 1) / 2
      const column = Math.round(x - shift)
      const dx = x - shift - column
      const dy = y - row / 2
      const distance = Math.sqrt(dx * dx + dy * dy)
      const cover = MathUtils.clamp((RADIUS - distance) / texel + 0.5, 0, 1)
      if (!cover) continue

      const slope = 0.95 + 0.55 * MathUtils.smoothstep(distance, RADIUS - BEVEL, RADIUS)
      const skew = 2 * (((row + ROWS) % ROWS) * ACROSS + ((column + ACROSS) % ACROSS))
      leanX += (dx * slope + skews[skew] - leanX) * cover
      // What shows of a scale lies mostly below its centre. The offset levels that out, so far scales average to flat.
      leanY += (dy * slope + 0.27 + skews[skew + 1] - leanY) * cover
      height += (distance / RADIUS - height) * cover
    }
    bytes[index * 4] = 127.5 * (1 + leanX)
    bytes[index * 4 + 1] = 127.5 * (1 + leanY)
    bytes[index * 4 + 2] = 127.5 * (1 + Math.sqrt(Math.max(1 - leanX * leanX - leanY * leanY, 0)))
    bytes[index * 4 + 3] = 255 * height
  }

  const map = new DataTexture(new Uint8Array(bytes.buffer), SIDE, SIDE)
  map.wrapS = map.wrapT = RepeatWrapping
  map.magFilter = LinearFilter
  map.minFilter = LinearMipmapLinearFilter
  map.mipmaps = mipmapsOf(map.image.data as Uint8Array, SIDE)
  map.needsUpdate = true
  return map
}

let shared: DataTexture | undefined

/** A normal map of fish scales, with height in alpha. It is made on first use. */
export const fishScales = (): DataTexture => (shared ??= createScaleMap())
