import { expect } from 'vitest'

// A picture is { width, height, data }: RGBA from 0 to 1, bottom row first.

export function pixelAt({ width, data }, x, y) {
  const at = (y * width + x) * 4
  return [data[at], data[at + 1], data[at + 2], data[at + 3]]
}

export const pixelsOf = (picture) =>
  Array.from({ length: picture.width * picture.height }, (_, index) => pixelAt(picture, index, 0))

export const shareOf = (picture, test) => pixelsOf(picture).filter(test).length / (picture.width * picture.height)

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length

/** The share of pixels in which some channel differs by more than `tolerance`. */
export function changedShare(a, b, tolerance = 2 / 255) {
  let changed = 0
  for (let index = 0; index < a.data.length; index += 4) {
    let at = index
    while (at < index + 4 && Math.abs(a.data[at] - b.data[at]) <= tolerance) at++
    if (at < index + 4) changed++
  }
  return changed / (a.data.length / 4)
}

export const meanDifference = (a, b) => mean(a.data.map((value, index) => Math.abs(value - b.data[index])))

export const expectSame = (a, b) => expect(changedShare(a, b, 1.01 / 255), 'share of changed pixels').toBe(0)

/** For two routes to one picture, whose rounding may move an edge by a pixel here and there. */
export const expectAlike = (a, b) => expect(changedShare(a, b, 4 / 255), 'share of changed pixels').toBeLessThan(0.005)

export const expectDifferent = (a, b) => expect(changedShare(a, b), 'share of changed pixels').toBeGreaterThan(0.01)

export function expectValidLight({ data }, note) {
  // 65,504 is the largest half float.
  expect(data.filter((value) => !(value >= 0 && value <= 65504)).length, `bad channels with ${note}`).toBe(0)
}

export const toLinear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)
export const toSrgb = (value) => (value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055)

/** The share of the frame that either picture draws on. A fault in a small subject is measured against this. */
export function subjectShare(a, b) {
  let subject = 0
  for (let index = 3; index < a.data.length; index += 4) if (a.data[index] || b.data[index]) subject++
  return subject / (a.data.length / 4)
}

/** White where anything was drawn on a transparent frame. */
export const silhouetteOf = ({ width, height, data }) => ({
  width,
  height,
  data: data.map((_, index) => +data.subarray(index - (index % 4), index - (index % 4) + 4).some((value) => value > 0)),
})

export const expectBlank = (picture) =>
  expect(
    shareOf(picture, (pixel) => pixel.some((value) => value !== 0)),
    'share of drawn pixels',
  ).toBe(0)
