import { expect, test } from 'vitest'
import { createBlueNoise } from '../../src/techniques/lib/noise/blue-noise.js'
import { createRandom } from '../../src/techniques/lib/random.js'

/** Mean power below an eighth of a cycle per cell, over the mean power of all frequencies. White noise has 1. */
function lowFrequencyPower(values) {
  const variance = values.reduce((sum, value) => sum + (value - 0.5) ** 2, 0)
  const powers = []
  for (let u = -8; u <= 8; u++) {
    for (let v = 0; v <= 8; v++) {
      if (Math.hypot(u, v) > 8 || (!u && !v)) continue
      let [real, imaginary] = [0, 0]
      values.forEach((value, index) => {
        const angle = (2 * Math.PI * (u * (index % 64) + v * (index >> 6))) / 64
        real += (value - 0.5) * Math.cos(angle)
        imaginary += (value - 0.5) * Math.sin(angle)
      })
      powers.push((real ** 2 + imaginary ** 2) / variance)
    }
  }
  return powers.reduce((sum, power) => sum + power) / powers.length
}

const tile = createBlueNoise()

test('the tile has next to no low frequencies, across its seams too, unlike white noise', () => {
  expect(lowFrequencyPower(tile)).toBeLessThan(0.01)
  expect(lowFrequencyPower(Float32Array.from(tile, createRandom(1)))).toBeGreaterThan(0.7)
})

test('it holds every rank once, and depends on its seed alone', () => {
  expect(new Set(tile).size).toBe(4096)
  expect(createBlueNoise()).toEqual(tile)
  expect(createBlueNoise(2)).not.toEqual(tile)
})
