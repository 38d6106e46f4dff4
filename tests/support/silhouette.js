// A true outline is the set of pixels within one width of a silhouette. These measure a picture against that.
import { pixelsOf } from './pictures.js'

/** The tests draw red lines round what has no red. */
export const isInk = ([red]) => red > 0.5

export const inkOf = (picture) => pixelsOf(picture).filter(isInk).length

/** How many pixels each one is from the edge of what the picture draws: 0 on it, and Infinity beyond `reach`. */
function distancesIn({ width, height, data }, reach) {
  const isDrawn = (x, y) => data[4 * (y * width + x) + 3] > 0
  const distances = Float32Array.from({ length: width * height }, (_, at) => (isDrawn(at, 0) ? 0 : Infinity))
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      if (!isDrawn(x, y) || (isDrawn(x - 1, y) && isDrawn(x + 1, y) && isDrawn(x, y - 1) && isDrawn(x, y + 1))) continue
      for (let v = Math.max(y - reach, 0); v <= Math.min(y + reach, height - 1); v++)
        for (let u = Math.max(x - reach, 0); u <= Math.min(x + reach, width - 1); u++)
          distances[v * width + u] = Math.min(distances[v * width + u], Math.hypot(u - x, v - y))
    }
  }
  return distances
}

/**
 * Compares the line in `outlined` with a true one round `plain`, `pixels` wide. All are shares of the true line's area:
 * `missing` is the part without ink, `beyond` the ink outside it, and `within` the ink on the subject itself.
 */
export function measureLine(plain, outlined, pixels) {
  const distances = distancesIn(plain, Math.ceil(pixels) + 2)
  const counts = { area: 0, missing: 0, beyond: 0, within: 0 }
  pixelsOf(outlined).forEach((pixel, at) => {
    const distance = distances[at]
    // The pixel grid leaves the outer edge uncertain by a pixel.
    if (distance > 0 && distance <= pixels) counts.area++
    if (distance > 0 && distance <= pixels - 0.5 && !isInk(pixel)) counts.missing++
    if (distance > pixels + 1 && isInk(pixel)) counts.beyond++
    if (distance === 0 && isInk(pixel)) counts.within++
  })
  const { area, missing, beyond, within } = counts
  return { missing: missing / area, beyond: beyond / area, within: within / area }
}

/**
 * Compares a line with a picture that has the depth in red. `stray` counts the ink that is over two widths from any bend
 * in depth of more than `unit`, the size of a pixel. `bare` is the share of the outer silhouette that has no ink beside it.
 */
export function measureSteps({ width, height, data }, outlined, pixels, unit) {
  const depthAt = (x, y) => (data[4 * (y * width + x) + 3] ? data[4 * (y * width + x)] : 1e3)
  const inked = (x, y) => isInk(outlined.data.subarray(4 * (y * width + x)))
  const near = (x, y, reach, test) => {
    for (let v = Math.max(y - reach, 1); v <= Math.min(y + reach, height - 2); v++)
      for (let u = Math.max(x - reach, 1); u <= Math.min(x + reach, width - 2); u++) if (test(u, v)) return true
    return false
  }
  const bend = (x, y, u, v) => Math.abs(depthAt(x - u, y - v) - 2 * depthAt(x, y) + depthAt(x + u, y + v))
  const isStep = (x, y) => Math.max(bend(x, y, 1, 0), bend(x, y, 0, 1)) > unit
  const counts = { stray: 0, bare: 0, silhouette: 1 }
  for (let y = 2; y < height - 2; y++) {
    for (let x = 2; x < width - 2; x++) {
      if (inked(x, y) && !near(x, y, 2 * pixels, isStep)) counts.stray++
      if (depthAt(x, y) === 1e3 || !near(x, y, 1, (u, v) => depthAt(u, v) === 1e3)) continue
      counts.silhouette++
      if (!near(x, y, 1, inked)) counts.bare++
    }
  }
  return { stray: counts.stray, bare: counts.bare / counts.silhouette }
}
