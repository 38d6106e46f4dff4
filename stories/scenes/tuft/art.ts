import { MathUtils, type Texture } from 'three'
import { between } from '../../support/Scatter.js'
import { fill, line, oval, shape, sketch, type Pen } from '../../support/sketch.js'

/** From the back row to the front: the colour, the number of blades, and their height. */
const rows = [
  ['#2f7d4f', 7, 232],
  ['#5aa845', 6, 178],
  ['#9ccd4a', 5, 112],
] as const

function daisy(pen: Pen, foot: number, x: number, y: number): void {
  const stem = `M${foot} 256Q${foot} ${y + 60} ${x} ${y}`
  line(pen, stem, '#2b1c1c', 7)
  line(pen, stem, '#9ccd4a', 2.6)
  for (let petal = 0; petal < 7; petal++) {
    const angle = (2 * Math.PI * petal) / 7
    shape(pen, oval(x + 13 * Math.sin(angle), y - 13 * Math.cos(angle), 7.5), '#fffaf0')
  }
  shape(pen, oval(x, y, 9), '#ffbe2e')
}

/** A tuft of grass with two daisies, standing on the bottom edge. */
export function createTuft(): Texture {
  MathUtils.seededRandom(9)
  return sketch(768, (pen) => {
    rows.forEach(([color, blades, tallest], row) => {
      for (let index = 0; index < blades; index++) {
        const fan = (index % 2 ? -1 : 1) * (1 - (2 * Math.floor(index / 2)) / (blades - 1))
        const [foot, x] = [128 + 42 * fan, 128 + (116 - 12 * row) * fan + between(-8, 8)]
        const y = 256 - tallest * (1 - 0.38 * fan * fan) * between(0.92, 1.06)
        const bow = (aside: number): string => `${foot + aside + 0.1 * (x - foot)} ${y + 0.38 * (256 - y)}`
        const blade = `M${foot - 12} 260Q${bow(-8)} ${x} ${y}Q${bow(16)} ${foot + 12} 260Z`
        const shadedHalf = `M${foot} 260Q${bow(4)} ${x} ${y}H256V260Z`
        shape(pen, blade, color, () => fill(pen, shadedHalf, '#10403033'))
      }
      if (row === 0) daisy(pen, 140, 186, 52)
      if (row === 1) daisy(pen, 116, 72, 98)
    })
  })
}
