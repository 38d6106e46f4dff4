import { driftAt } from '../../../src/techniques/lib/noise/drift.js'
import { noiseTile } from '../../../src/techniques/lib/noise/tile.js'
import { TIME } from '../scenes.js'

export const inkUniforms = () => ({ tile: noiseTile(), drift: driftAt({ time: TIME }).clone() })

/** The sum of the two samples at a place given in tiles, each less its mean. */
export const inkSum = (place) => `(textureLod(tile, ${place} + drift.xy, 0.0).r - 1.0 +
  textureLod(tile, 0.87 * mat2(0.7986, 0.6018, -0.6018, 0.7986) * (${place}) + drift.zw, 0.0).r)`

/** Flattened noise is `1 / (1 + exp(-INK_GAIN * sum))`. */
export const INK_GAIN = 1.702 * 8 * Math.SQRT1_2
