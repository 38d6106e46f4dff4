import { Color } from 'three'
import { createRandom } from '../lib/random.js'
import { MOST_COLORS } from './stops.js'

/** A colour from Björn Ottosson's Oklab, in polar form, with its chroma lowered until a screen can show it. */
function fromOklch(lightness: number, chroma: number, hue: number): Color {
  const [a, b] = [chroma * Math.cos(hue), chroma * Math.sin(hue)]
  const l = (lightness + 0.39634 * a + 0.2158 * b) ** 3
  const m = (lightness - 0.10556 * a - 0.06385 * b) ** 3
  const s = (lightness - 0.08948 * a - 1.29149 * b) ** 3
  const rgb = [
    4.07674 * l - 3.30771 * m + 0.23097 * s,
    -1.26844 * l + 2.60976 * m - 0.34132 * s,
    -0.0042 * l - 0.70342 * m + 1.70761 * s,
  ]
  return rgb.every((channel) => channel >= 0 && channel <= 1)
    ? new Color().fromArray(rgb)
    : fromOklch(lightness, chroma * 0.9, hue)
}

/**
 * Colours that go together, as hex strings: a loop from one dark colour up to a pale one by one run of hues, and back
 * down by another. The same seed gives the same palette.
 */
export function randomPalette(seed: number = Math.random() * 1e4, count: number = 5): string[] {
  if (!Number.isFinite(seed)) throw new RangeError(`randomPalette: seed can't be ${seed}. It accepts a finite number.`)
  if (!Number.isInteger(count) || count < 2 || count > MOST_COLORS) {
    throw new RangeError(`randomPalette: count can't be ${count}. It accepts a whole number from 2 to ${MOST_COLORS}.`)
  }
  const random = createRandom(seed)
  // Dark yellows are mud, so the dark end stays between teal and crimson.
  const darkHue = 3.3 + 3.2 * random()
  const [toPale, sweep] = [(random() - 0.5) * 3.4, (random() < 0.5 ? -1 : 1) * (0.6 + 0.8 * random())]

  return Array.from({ length: count }, (_, index) => {
    const turn = (2 * Math.PI * index) / count
    const paleness = (1 - Math.cos(turn)) / 2
    const hue = darkHue + toPale * paleness + sweep * Math.sin(turn)
    const yellowness = Math.max(Math.cos(hue - 1.7), 0) ** 2
    const lightness = 0.32 + 0.58 * (paleness + 0.7 * yellowness * (1 - paleness)) ** 0.7
    return `#${fromOklch(lightness, 0.2, hue).getHexString()}`
  })
}
