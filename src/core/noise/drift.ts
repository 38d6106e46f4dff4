import { Vector4 } from 'three'
import { wrap } from '../clock.js'
import { TILE } from './blue-noise.js'

const drift = /* @__PURE__ */ new Vector4()

/** How far the two samples of the noise have scrolled, in tiles. Their velocities are in cells per unit of time. */
export function driftAt({ time = 0 }: { time?: number }): Vector4 {
  const tiles = time / TILE
  return drift.set(wrap(0.6 * tiles), wrap(0.35 * tiles), wrap(-0.45 * tiles), wrap(0.55 * tiles))
}
