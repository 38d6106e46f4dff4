import { createRandom } from '../../../src/techniques/lib/random.js'
import { oval, PAPER, puff, type Nib } from './nib.js'

const [RED, GOLD] = ['#ee6a55', '#ffd25e']

function waves(nib: Nib, row: number): void {
  const color = ['#2c4a8c', '#2f5c9e', '#3273ad', '#378cba', '#46a6c4'][row]
  const width = 80 + row * 22
  const crests = `q${width / 2} ${width * 0.45} ${width} 0 `.repeat(Math.ceil(1800 / width))
  nib.shape(`M${-20 - row * 37} ${610 + row * 74} ${crests} V1020 H-200 Z`, color)
}

/** A lighthouse at night. */
export function drawHarbor(nib: Nib): void {
  nib.shape('M-20 -20 H1620 V1020 H-20 Z', '#272659', 0)
  nib.shape('M1080 250 L-20 120 V440 Z M1080 250 L1620 170 V350 Z', '#55508a', 0)
  const random = createRandom(2)
  for (let star = 0; star < 70; star++) {
    nib.at((star * 613) % 1600, random() * 580, 0.3 + random() ** 2, () =>
      nib.shape('M0 -15 Q2 -2 15 0 Q2 2 0 15 Q-2 2 -15 0 Q-2 -2 0 -15', '#ffefb8', 0),
    )
  }
  nib.shape('M760 50 a74 74 0 1 0 66 112 a62 62 0 0 1 -66 -112', GOLD)
  for (const [x, y] of [
    [400, 500],
    [1370, 470],
  ])
    nib.shape(puff(x, y, 110, 26, 9), '#8580bd')
  waves(nib, 0)
  nib.shape('M860 760 Q890 650 960 640 Q1000 570 1100 590 Q1200 580 1230 650 Q1310 660 1330 760 Z', '#6d6894')
  nib.at(1080, 620, 1, () => {
    nib.shape('M-72 0 L-44 -320 H44 L72 0 Q0 16 -72 0', PAPER)
    nib.shape(
      'M-65 -80 L-59 -145 Q0 -132 59 -145 L65 -80 Q0 -66 -65 -80 M-54 -205 L-48 -270 Q0 -258 48 -270 L54 -205 Q0 -192 -54 -205',
      RED,
    )
    nib.shape('M-34 -330 v-76 h68 v76 Z M-16 6 v-34 a16 18 0 0 1 32 0 v34 Z', GOLD)
    nib.shape('M-62 -314 v-20 h124 v20 Z M-52 -404 L0 -456 L52 -404 Z', RED)
    nib.shape(oval(0, -368, 15), PAPER, 3)
  })
  for (const row of [1, 2, 3, 4]) waves(nib, row)
}

export const BOAT = { width: 360, height: 380 }

export function drawBoat(nib: Nib): void {
  nib.line('M180 16 V300', 9)
  nib.shape('M192 50 Q300 130 320 266 Q250 250 192 268 Z M168 80 Q90 160 56 264 Q110 252 168 266 Z', PAPER)
  nib.shape('M182 14 l56 14 l-56 16 Z M24 284 Q180 306 340 280 Q320 356 260 364 H100 Q44 350 24 284', RED)
  nib.shape(`${oval(120, 328, 11)} ${oval(180, 330, 11)} ${oval(240, 328, 11)} ${oval(240, 195, 24)}`, GOLD, 4)
}
