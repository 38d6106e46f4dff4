import { Color, MathUtils, RepeatWrapping, type Texture } from 'three'
import { fill, line, oval, sketch, type Pen } from '../../support/sketch.js'

export const CRIMSON = '#dc2c48'
export const STEEL = '#bcc4cc'
export const GOLD = '#f0b43c'

function tiled(texture: Texture, across: number, down = across): Texture {
  texture.repeat.set(across, down)
  return Object.assign(texture, { wrapS: RepeatWrapping, wrapT: RepeatWrapping, anisotropy: 2 })
}

/** Courses of rounded blocks, each a shade of `color`, that tile both ways. */
function masonry(pen: Pen, rows: number, columns: number, color: string, mortar: string, variety: number): void {
  const [width, height] = [256 / columns, 256 / rows]
  fill(pen, 'M0 0H256V256H0Z', mortar)
  MathUtils.seededRandom(7)
  for (let row = 0; row < rows; row++) {
    const shift = ((row % 2) / 2 + 0.25 * MathUtils.seededRandom()) * width
    for (let column = 0; column < columns; column++) {
      const [hue, lightness] = [MathUtils.seededRandom() - 0.5, MathUtils.seededRandom() - 0.5]
      pen.fillStyle = new Color(color).offsetHSL(0.03 * hue, 0, variety * lightness).getStyle()
      pen.beginPath()
      for (const wrap of [0, -256])
        pen.roundRect(shift + column * width + wrap + 1, row * height + 1, width - 2, height - 2, 5)
      pen.fill()
    }
  }
}

export const drawFlagstones = (): Texture =>
  tiled(
    sketch(512, (pen) => masonry(pen, 6, 4, '#e2e2e2', '#b4b4b4', 0.2)),
    16,
  )

/** One repeat is three units wide. */
export const drawBricks = (): Texture =>
  tiled(
    sketch(512, (pen) => masonry(pen, 9, 4, '#b4a8a8', '#6c6270', 0.16)),
    1 / 3,
  )

/** Engraved plate: a band of scrolls between rows of rivets. */
export const drawPlate = (): Texture =>
  tiled(
    sketch(256, (pen) => {
      const groove = '#4a5258'
      fill(pen, 'M0 0H256V256H0Z', STEEL)
      line(pen, 'M0 0V256M256 0V256M0 214H256M0 70H256', groove, 6)
      for (const sign of [-1, 1]) {
        const scroll = `M128 200c0-70 ${sign * 24}-108 ${sign * 62}-108s${sign * 50} 76 ${sign * 6} 80c${-sign * 28} 2 ${-sign * 30}-40 ${-sign * 6}-42`
        line(pen, scroll, groove, 9)
      }
      for (const x of [43, 128, 213]) {
        fill(pen, oval(x, 238, 13, 9), groove)
        fill(pen, oval(x, 236, 9, 6), '#eef4f8')
      }
    }),
    6,
    1,
  )

/** A paw on a crimson field. */
export const drawArms = (): Texture =>
  sketch(256, (pen) => {
    fill(pen, 'M0 0H256V256H0Z', CRIMSON)
    fill(pen, 'M128 128V0H256V128ZV256H0V128Z', '#a82137')
    const toes = oval(70, 118, 15, 20) + oval(106, 80, 17, 23) + oval(150, 80, 17, 23) + oval(186, 118, 15, 20)
    fill(pen, `${toes}M128 120c26 0 60 50 44 66s-30 2-44 2-28 14-44-2 18-66 44-66Z`, '#fff1dc')
  })

/** A ghost's face, in the middle of a lathe's UVs. */
export const drawGhost = (): Texture =>
  sketch(128, (pen) => {
    const sheet = pen.createLinearGradient(0, 60, 0, 256)
    sheet.addColorStop(0, '#ffffff')
    sheet.addColorStop(1, '#6f74c8')
    fill(pen, 'M0 0H256V256H0Z', sheet)
    fill(pen, oval(111, 112, 9, 17) + oval(145, 112, 9, 17) + oval(128, 152, 7, 11), '#1a1430')
  })

/** White stars on black, for a mask. */
export const drawStars = (): Texture =>
  tiled(
    sketch(128, (pen) => {
      fill(pen, 'M0 0H256V256H0Z', 'black')
      for (const at of [64, 192])
        fill(pen, `M${at} ${at - 62}q10 52 62 62-52 10-62 62-10-52-62-62 52-10 62-62Z`, 'white')
    }),
    5,
    3,
  )

/** A crimson zigzag between rows of dots, on teal. */
export const drawShell = (): Texture =>
  tiled(
    sketch(256, (pen) => {
      fill(pen, 'M0 0H256V256H0Z', '#1c6c84')
      fill(pen, 'M0 104L128 120 256 104V130L128 146 0 130Z' + oval(128, 90, 34, 9) + oval(128, 168, 34, 9), CRIMSON)
    }),
    9,
    1,
  )
