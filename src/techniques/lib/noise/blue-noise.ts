import { createRandom } from '../random.js'

export const TILE = 64
const CELLS = TILE * TILE
/** Ulichney's filter width, in cells, and how far out it is worth following. */
const SIGMA = 1.5
const REACH = 5

/** Points on a torus, with how crowded each cell is. It finds the emptiest free cell and the most crowded point. */
class Pattern {
  readonly filled = new Uint8Array(CELLS)
  readonly #crowding = new Float64Array(CELLS)
  readonly #falloff = Float64Array.from({ length: 2 * REACH + 1 }, (_, index) =>
    Math.exp(-((index - REACH) ** 2) / (2 * SIGMA ** 2)),
  )
  /** The best free cell and the best point of each row, or -1 where the row has changed since it was searched. */
  readonly #best = [new Int16Array(TILE).fill(-1), new Int16Array(TILE).fill(-1)]

  toggle(cell: number): void {
    this.filled[cell] ^= 1
    const sign = this.filled[cell] ? 1 : -1
    for (let dy = -REACH; dy <= REACH; dy++) {
      const row = (Math.floor(cell / TILE) + dy) & (TILE - 1)
      const weight = sign * this.#falloff[dy + REACH]
      for (let dx = -REACH; dx <= REACH; dx++) {
        this.#crowding[row * TILE + ((cell + dx) & (TILE - 1))] += weight * this.#falloff[dx + REACH]
      }
      this.#best[0][row] = this.#best[1][row] = -1
    }
  }

  largestVoid = (): number => this.#find(0)
  tightestCluster = (): number => this.#find(1)

  #find(filled: number): number {
    const best = this.#best[filled]
    let winner = 0
    for (let row = 0; row < TILE; row++) {
      if (best[row] < 0) {
        let leader = row * TILE
        let top = -Infinity
        for (let cell = leader; cell < (row + 1) * TILE; cell++) {
          const score = this.#score(cell, filled)
          if (score > top) {
            top = score
            leader = cell
          }
        }
        best[row] = leader
      }
      if (this.#score(best[row], filled) > this.#score(winner, filled)) winner = best[row]
    }
    return winner
  }

  /** Cells of the other kind score far too low to win. */
  #score(cell: number, filled: number): number {
    return (2 * filled - 1) * (this.#crowding[cell] + 1000 * this.filled[cell])
  }
}

/** A tiling square of blue noise from 0 to 1, by Robert Ulichney's void-and-cluster method. */
export function createBlueNoise(seed = 1): Float32Array {
  const random = createRandom(seed)
  const pattern = new Pattern()
  const starters = Math.floor(CELLS / 10)
  for (let placed = 0; placed < starters;) {
    const cell = Math.floor(random() * CELLS)
    if (pattern.filled[cell]) continue
    pattern.toggle(cell)
    placed++
  }

  // Spread the starters evenly: move the most crowded to the emptiest spot, until it would land where it was.
  for (let from = 0, to = 1; from !== to;) {
    pattern.toggle((from = pattern.tightestCluster()))
    pattern.toggle((to = pattern.largestVoid()))
  }

  // Rank the starters by taking them away, put them back, then rank the other cells by filling them.
  const noise = new Float32Array(CELLS)
  const rank = (cell: number, place: number): number => {
    noise[cell] = (place + 0.5) / CELLS
    pattern.toggle(cell)
    return cell
  }
  const taken = Array.from({ length: starters }, (_, count) => rank(pattern.tightestCluster(), starters - 1 - count))
  for (const cell of taken) pattern.toggle(cell)
  for (let place = starters; place < CELLS; place++) rank(pattern.largestVoid(), place)
  return noise
}
