/** Finds the nearest of many points on the ground. It is a k-d tree, kept as an order of the points. */
export class Nearest {
  readonly #points: Float64Array
  readonly #order: Uint32Array

  /** `points` holds x and z for each. */
  constructor(points: Float64Array) {
    this.#points = points
    this.#order = new Uint32Array(points.length / 2).map((_, index) => index)
    this.#split(0, this.#order.length - 1, 0)
  }

  /** Returns the index of the point, or -1 if there is none within `reach`. */
  find(x: number, z: number, reach: number): number {
    const points = this.#points
    let found = -1
    let least = reach * reach
    const visit = (first: number, last: number, axis: number): void => {
      if (first > last) return
      const middle = (first + last) >> 1
      const index = this.#order[middle]
      const dx = x - points[2 * index]
      const dz = z - points[2 * index + 1]
      if (dx * dx + dz * dz < least) {
        least = dx * dx + dz * dz
        found = index
      }
      const beyond = axis ? dz : dx
      visit(beyond < 0 ? first : middle + 1, beyond < 0 ? middle - 1 : last, 1 - axis)
      if (beyond * beyond < least) visit(beyond < 0 ? middle + 1 : first, beyond < 0 ? last : middle - 1, 1 - axis)
    }
    visit(0, this.#order.length - 1, 0)
    return found
  }

  /** Brings the median along `axis` to the middle by quickselect, then splits each half along the other axis. */
  #split(first: number, last: number, axis: number): void {
    if (first >= last) return
    const order = this.#order
    const points = this.#points
    const middle = (first + last) >> 1
    for (let low = first, high = last; low < high;) {
      const pivot = points[2 * order[(low + high) >> 1] + axis]
      let left = low
      let right = high
      while (left <= right) {
        while (points[2 * order[left] + axis] < pivot) left++
        while (points[2 * order[right] + axis] > pivot) right--
        if (left > right) break
        const swapped = order[left]
        order[left++] = order[right]
        order[right--] = swapped
      }
      if (right < middle) low = left
      if (middle < left) high = right
    }
    this.#split(first, middle - 1, 1 - axis)
    this.#split(middle + 1, last, 1 - axis)
  }
}
