import { DataTexture, RepeatWrapping, type Texture } from 'three'
import { createBlueNoise, TILE } from '../lib/noise/blue-noise.js'
import { createRandom } from '../lib/random.js'

let tile: DataTexture | undefined

/** A dot for each texel: its rank in blue noise, then a random offset and size. All layers share it. */
export function stippleTile(): Texture {
  if (tile) return tile
  const [ranks, random] = [createBlueNoise(), createRandom(2)]
  const bytes = Uint8Array.from({ length: 4 * ranks.length }, (_, at) => 256 * (at % 4 ? random() : ranks[at / 4]))
  tile = new DataTexture(bytes, TILE, TILE)
  tile.wrapS = tile.wrapT = RepeatWrapping
  tile.needsUpdate = true
  return tile
}
