import { MathUtils, type Texture } from 'three'
import { PICTURE, type Chapter } from './chapters.js'
import { greys, print, type Pen } from './print.js'

/** One impression on a card. Lengths are in pixels, from the card's centre, with y up. */
export interface Block {
  map: Texture
  x: number
  y: number
  width: number
  height: number
}

export const CARD = { width: 448, height: 760 }
export const FONT = 'Title Card Inter'

const LETTER = 128
const TITLE_SIZE = 112

function write(pen: Pen, text: string, size: number, x: number, y: number, grey: string): void {
  Object.assign(pen, { font: `${size}px "${FONT}"`, textAlign: 'center', fillStyle: grey })
  pen.fillText(text, x, y)
}

/** Everything on a card that stays still: the picture, the chapter's number and the rules. */
export function cutPlate({ number, illustrate }: Chapter, seed: number): Block {
  const margin = (CARD.width - PICTURE) / 2
  const map = print(CARD.width, CARD.height, seed, (pen) => {
    pen.translate(margin, margin)
    pen.letterSpacing = '7px'
    write(pen, `CHAPTER ${number}`, 27, PICTURE / 2 + 3, PICTURE + 52, greys.dark)
    pen.fillRect(0, 684, PICTURE, 8)
    pen.fillRect(0, 675, PICTURE, 3)
    pen.rect(0, 0, PICTURE, PICTURE)
    pen.save()
    pen.clip()
    illustrate(pen)
    pen.restore()
    Object.assign(pen, { strokeStyle: greys.dark, lineWidth: 7 })
    pen.strokeRect(0, 0, PICTURE, PICTURE)
  })
  return { map, x: 0, y: 0, ...CARD }
}

/** A ring swept by a dry brush, to lie behind the cards. */
export function sweepRing(): Texture {
  const size = 640
  return print(size, size, 5, (pen) => {
    pen.strokeStyle = '#565656'
    pen.lineCap = 'round'
    MathUtils.seededRandom(11)
    for (let bristle = 0; bristle < 110; bristle++) {
      const start = 2.6 + MathUtils.seededRandom() * 0.5
      pen.lineWidth = 0.6 + 4 * MathUtils.seededRandom() ** 3
      pen.beginPath()
      pen.arc(
        size / 2,
        size / 2,
        310 - 95 * MathUtils.seededRandom(),
        start,
        start + 2.2 + 4 * MathUtils.seededRandom(),
      )
      pen.stroke()
    }
  })
}

/** A block for each letter of the title, inked from light at its head to dark at its foot. */
export function cutLetters({ title }: Chapter, seed: number): Block[] {
  const ruler = document.createElement('canvas').getContext('2d')!
  ruler.font = `${TITLE_SIZE}px "${FONT}"`
  const measure = (text: string): number => ruler.measureText(text).width

  return title.flatMap((word, line) =>
    [...word].map((letter, i) => {
      const map = print(LETTER, LETTER, seed + line * 5 + i, (pen) => {
        write(pen, letter, TITLE_SIZE, LETTER / 2, 105, greys.dark)
        const inking = pen.createLinearGradient(0, 20, 0, 108)
        inking.addColorStop(0, line ? greys.middle : greys.light)
        inking.addColorStop(1, line ? greys.dark : greys.middle)
        Object.assign(pen, { globalCompositeOperation: 'source-in', fillStyle: inking })
        pen.fillRect(0, 0, LETTER, LETTER)
      })
      const x = measure(word.slice(0, i + 1)) - measure(letter) / 2 - measure(word) / 2
      return { map, x, y: -168 - line * 99, width: LETTER, height: LETTER }
    }),
  )
}
