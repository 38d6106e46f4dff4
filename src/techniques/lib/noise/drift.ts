import { Vector4 } from 'three'
import { TILE } from './blue-noise.js'

/** The time after which both samples are back where they started. */
export const DRIFT_PERIOD = 20 * TILE

const drift = /* @__PURE__ */ new Vector4()

/** How far the two samples of the noise have scrolled, in tiles. Their velocities are in cells per unit of time. */
export function driftAt({ time = 0 }: { time?: number }): Vector4 {
  const tiles = time / TILE
  return drift.set((0.6 * tiles) % 1, (0.35 * tiles) % 1, (-0.45 * tiles) % 1, (0.55 * tiles) % 1)
}
