import { CanvasTexture, MathUtils, SRGBColorSpace, type Texture } from 'three'
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js'

export type Pen = CanvasRenderingContext2D

/** The greys that blocks are inked with. Colour is left to Rennet, which sends `light` and `dark` to opposite poles. */
export const greys = { light: '#929292', middle: '#727272', dark: '#484848' }

const { noise } = new ImprovedNoise()
const FIELD = 256

/** Samples a function of pixel position once, and returns a look-up that repeats it in mirrored tiles. */
function tabulate(field: (x: number, y: number) => number): (x: number, y: number) => number {
  const values = new Float32Array(FIELD * FIELD).map((_, i) => field(i % FIELD, Math.floor(i / FIELD)))
  const mirror = (n: number): number => (n & FIELD ? ~n : n) & (FIELD - 1)
  return (x, y) => values[mirror(y) * FIELD + mirror(x)]
}

const bristles = tabulate((x, y) => {
  const across = y + 14 * noise(x / 90, y / 70, 0.5)
  return noise(x / 110, across / 26, 1.5) + 0.6 * noise(x / 60, across / 6, 2.5) + 0.4 * noise(x / 26, across / 2, 3.5)
})
const tooth = tabulate((x, y) => noise(x / 2.1, y / 2.1, 4.5) + 0.7 * noise(x / 6.3, y / 6.3, 5.5))

/** Gives `draw` a blank canvas, lets `finish` rework its pixels, and returns them as a texture. */
function paint(width: number, height: number, draw: (pen: Pen) => void, finish: (image: ImageData) => void): Texture {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const pen = canvas.getContext('2d', { willReadFrequently: true })!
  draw(pen)
  const image = pen.getImageData(0, 0, width, height)
  finish(image)
  const texture = new CanvasTexture(image)
  texture.colorSpace = SRGBColorSpace
  return texture
}

/** Prints a drawing as a brushed block would: streaked, ragged at the edges, and starved of ink in places. */
export function print(width: number, height: number, seed: number, draw: (pen: Pen) => void): Texture {
  return paint(width, height, draw, ({ data }) => {
    const block = data.slice()
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const brush = bristles(x + seed * 71, y + seed * 113 + (x >> 3))
        const grain = tooth(x + seed * 37, y)
        const from = (Math.round(y + grain * 1.3) * width + Math.round(x + tooth(y, x + 99) * 1.3)) * 4
        const coverage = block[from + 3] ?? 0
        const starved = MathUtils.smoothstep(grain + brush * 0.65, 0.55, 0.95)
        const to = (y * width + x) * 4
        data[to] = data[to + 1] = data[to + 2] = (coverage ? block[from] : 90) + brush * 34 + grain * 9
        data[to + 3] = coverage * (1 - starved)
      }
    }
  })
}

/** A sheet of rag paper with deckled edges. */
export function createPaper(width: number, height: number, color: string): Texture {
  const fill = (pen: Pen): void => {
    pen.fillStyle = color
    pen.fillRect(0, 0, width, height)
  }
  return paint(width, height, fill, ({ data }) => {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const margin = Math.min(x, y, width - 1 - x, height - 1 - y)
        const shade = tooth(x, y) * 6 + bristles(y, x) * 3 - 16 * Math.exp(-margin / 22)
        const to = (y * width + x) * 4
        for (let channel = 0; channel < 3; channel++) data[to + channel] += shade * (1 + channel * 0.3)
        data[to + 3] = (margin - 3 + tooth(x, y) * 1.5 + tooth(x >> 3, y >> 3) * 1.5) * 160
      }
    }
  })
}
