import { greys, type Pen } from './print.js'

export interface Chapter {
  number: string
  title: [string, string]
  /** Draws the picture in a square, `PICTURE` pixels wide. */
  illustrate: (pen: Pen) => void
}

export const PICTURE = 380

const TURN = 2 * Math.PI

function circle(x: number, y: number, radius: number): Path2D {
  const path = new Path2D()
  path.arc(x, y, radius, 0, TURN)
  return path
}

/** Cuts a line out of the block, so that the paper shows. */
function carve(pen: Pen, path: Path2D, width: number): void {
  pen.save()
  Object.assign(pen, { globalCompositeOperation: 'destination-out', lineWidth: width, lineJoin: 'round' })
  pen.stroke(path)
  pen.restore()
}

/** Inks a shape, with a cut line that parts it from whatever is behind. */
function ink(pen: Pen, path: Path2D, grey: string, gap = 7): void {
  carve(pen, path, gap)
  pen.fillStyle = grey
  pen.fill(path)
}

function drawSea(pen: Pen): void {
  for (let ray = 0; ray < 22; ray++) {
    const wedge = new Path2D('M190 165')
    wedge.arc(190, 165, 300, (ray / 22) * TURN, ((ray + 0.3) / 22) * TURN)
    ink(pen, wedge, greys.light, 1)
  }
  ink(pen, circle(190, 165, 92), greys.light, 26)
  for (let row = 0; row < 6; row++) {
    for (let x = row % 2 ? 0 : -54; x < PICTURE + 54; x += 108) {
      const y = 262 + row * 33
      ink(pen, circle(x + 28, y, 58), row === 2 && x > 100 && x < 200 ? greys.middle : greys.dark)
      for (const radius of [44, 29, 14]) carve(pen, circle(x + 28, y, radius), 3.5)
    }
  }
}

function drawVolcano(pen: Pen): void {
  for (let radius = 330; radius > 100; radius -= 24) {
    ink(pen, circle(190, 140, radius), greys.light, 3 + (330 - radius) / 7)
  }
  ink(pen, circle(190, 140, 72), greys.light, 30)
  const cone = new Path2D('M-20 330 Q110 270 158 138 l18 8 16 -9 14 7 16 -6 Q270 270 400 330 V400 H-20 Z')
  const heat = pen.createLinearGradient(0, 130, 0, 290)
  heat.addColorStop(0, greys.middle)
  heat.addColorStop(1, greys.dark)
  ink(pen, cone, greys.dark, 12)
  pen.fillStyle = heat
  pen.fill(cone)
  for (let gully = -3; gully <= 3; gully++) {
    const start = `M${190 + gully * 10} ${160 + (gully & 1) * 26}`
    carve(pen, new Path2D(`${start} Q${190 + gully * 18} 260 ${190 + gully * 52} 345`), 3.5)
  }
  ink(pen, new Path2D('M120 390 Q290 270 400 322 V390 Z'), greys.middle)
  ink(pen, new Path2D('M-10 318 Q110 300 270 390 H-10 Z'), greys.dark)
}

function drawPines(pen: Pen): void {
  for (let y = 4; y < 300; y += 17) ink(pen, new Path2D(`M0 ${y} h${PICTURE} v${1 + y / 24} H0 Z`), greys.light, 0.01)
  ink(pen, circle(250, 105, 70), greys.light, 20)
  const pines = [
    [30, 170],
    [285, 190],
    [350, 140],
    [205, 160],
    [105, 60],
  ]
  for (const [x, top] of pines) {
    for (let y = top + 240; y >= top; y -= 34) {
      const reach = 26 + (y - top) * 0.26
      const sides = [`${reach / 3} 46 ${reach} 66`, `${-reach} 14 ${-2 * reach} 0`, `${reach / 1.5} -20 ${reach} -66`]
      ink(pen, new Path2D(`M${x} ${y} q${sides.join(' ')}`), greys.dark, 6)
    }
  }
}

export const chapters: Chapter[] = [
  { number: 'ONE', title: ['SALT', 'TIDE'], illustrate: drawSea },
  { number: 'TWO', title: ['EMBER', 'PEAK'], illustrate: drawVolcano },
  { number: 'THREE', title: ['PINE', 'MOON'], illustrate: drawPines },
]
