/** A seeded source of numbers from 0 to 1. */
export function createRandom(seed: number): () => number {
  let count = Math.imul(seed * 65537, 0x9e3779b1)
  return () => {
    // A counter through an integer hash: shifts fold the high bits down, odd factors spread them up again.
    let bits = (count = (count + 0x9e3779b9) | 0)
    bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d)
    bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b)
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32
  }
}
