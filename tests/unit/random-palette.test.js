import fc from 'fast-check'
import { randomPalette } from 'rennet/vanilla'
import { Color } from 'three'
import { expect, test } from 'vitest'

test('a seed gives one palette, of distinct colours that run from dark to pale', () => {
  const check = (seed, count) => {
    const colors = randomPalette(seed, count)
    expect(randomPalette(seed, count)).toEqual(colors)
    expect(randomPalette(seed + 1, count)).not.toEqual(colors)
    expect(new Set(colors.filter((color) => /^#[\da-f]{6}$/.test(color))).size).toBe(count)
    const greens = colors.map((color) => new Color(color).g)
    expect(Math.max(...greens) - Math.min(...greens)).toBeGreaterThan(0.3)
  }
  fc.assert(fc.property(fc.integer({ min: -1e6, max: 1e6 }), fc.integer({ min: 2, max: 16 }), check), { seed: 5 })
})

test('without arguments it gives five new colours', () => {
  expect(randomPalette()).toHaveLength(5)
  expect(new Set([1, 2, 3].map(() => randomPalette().join())).size).toBeGreaterThan(1)
})

test.each([
  [1, 1],
  [1, 17],
  [1, 2.5],
  [NaN, 5],
])('randomPalette(%d, %d) is refused', (seed, count) => {
  expect(() => randomPalette(seed, count)).toThrow(/randomPalette: \w+ can't be .* It accepts/)
})
