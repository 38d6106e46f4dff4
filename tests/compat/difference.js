/** The share of pixels in which some channel of two RGBA byte arrays differs by more than `levels`. */
export function differingShare(a, b, levels) {
  let differing = 0
  for (let start = 0; start < a.length; start += 4) {
    let most = 0
    for (let index = start; index < start + 4; index++) most = Math.max(most, Math.abs(a[index] - b[index]))
    if (most > levels) differing++
  }
  return differing / (a.length / 4)
}

/**
 * The same for two square pictures, but a pixel counts only if it lies that far outside all that the other picture has
 * within `reach` pixels of it. So an edge may be antialiased differently, but not be somewhere else.
 */
export function strayingShare(a, b, levels, reach = 1) {
  const side = Math.sqrt(a.length / 4)
  const offsets = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach)
  const steps = offsets.flatMap((row) => offsets.map((column) => row * side + column))
  const strays = (one, other, index) => {
    const near = steps.map((step) => other[index + 4 * step] ?? other[index])
    return one[index] < Math.min(...near) - levels || one[index] > Math.max(...near) + levels
  }
  const pixels = new Set()
  for (let index = 0; index < a.length; index++) {
    if (Math.abs(a[index] - b[index]) > levels && (strays(a, b, index) || strays(b, a, index))) pixels.add(index >> 2)
  }
  return pixels.size / side ** 2
}

export const percent = (share) => `${(100 * share).toFixed(2)}%`
