// A head of about radius 1 round the origin, its hair, and the shoulders below.
import { CanvasTexture, PlaneGeometry, SphereGeometry, SRGBColorSpace, type BufferGeometry, type Texture } from 'three'
import { warped } from '../../support/foliage.js'
import { ball, merge, put, QUARTER, SIDES, times, turned } from '../../support/parts.js'

export const SKIN = '#ffe3d0'

/** The face's texture covers this much, each way from the middle of the head. */
const SPAN = 1.2

/** A brow, sockets, cheeks, a nose and lips: where each is, its size, and how far it stands out. */
const relief = [
  [0.36, 0.05, 0.3, 0.1, 0.05],
  [0.38, -0.26, 0.22, 0.17, -0.07],
  [0.45, -0.58, 0.2, 0.15, 0.09],
  [0, -0.36, 0.07, 0.2, 0.06],
  [0, -0.55, 0.08, 0.08, 0.13],
  [0, -0.75, 0.16, 0.05, 0.035],
  [0, -0.88, 0.16, 0.05, -0.03],
]

function createFace(): BufferGeometry {
  // The sphere's seam goes to the back.
  const face = warped(new SphereGeometry(1, 96, 72, -QUARTER), (point) => {
    const [jaw, front] = [Math.max(-point.y, 0) ** 2, Math.max(point.z, 0)]
    point.set(point.x * (0.92 - 0.17 * jaw), point.y - 0.12 * jaw, point.z * (0.88 - 0.25 * jaw) + 0.52 * jaw ** 1.3)
    for (const [x, y, width, height, depth] of relief)
      point.z +=
        Math.min(3 * front, 1) *
        depth *
        Math.exp(-(((Math.abs(point.x) - x) / width) ** 2) - ((point.y - y) / height) ** 2)
  })
  const { position, uv } = face.attributes
  times(uv.count, (i) => uv.setXY(i, 0.5 + position.getX(i) / (2 * SPAN), 0.5 + position.getY(i) / (2 * SPAN)))
  face.computeVertexNormals()
  return face
}

function drawFace(): Texture {
  const size = 1024
  const pen = Object.assign(document.createElement('canvas'), { width: size, height: size }).getContext('2d')!
  const fill = (color: string | CanvasGradient, path: string): void => {
    pen.fillStyle = color
    pen.fill(new Path2D(path))
  }
  const oval = (x: number, y: number, a: number, b: number): string =>
    `M${x - a} ${y}a${a} ${b} 0 1 0 ${2 * a} 0a${a} ${b} 0 1 0 ${-2 * a} 0`
  fill(SKIN, `M0 0H${size}V${size}H0`)
  // In hundredths of the head's radius, with y down.
  const scale = size / (200 * SPAN)
  const white = 'M19 27Q23 10 41 10Q56 11 61 25Q60 44 42 46Q24 46 19 27'
  const iris = pen.createLinearGradient(0, 12, 0, 46)
  ;['#14264f', '#1f7fa6', '#8ff0d8'].forEach((color, stop) => iris.addColorStop(stop / 2, color))
  const blush = pen.createRadialGradient(48, 57, 0, 48, 57, 17)
  ;['#ff8f9070', '#ff8f9000'].forEach((color, stop) => blush.addColorStop(stop, color))
  for (const side of SIDES) {
    pen.setTransform(side * scale, 0, 0, scale, size / 2, size / 2)
    fill(blush, oval(48, 57, 17, 17))
    fill('#fffafa', white)
    pen.save()
    pen.clip(new Path2D(white))
    fill('#14264f', oval(38, 28, 14, 18.5))
    fill(iris, oval(38, 28, 12.5, 17))
    fill('#101a3c', oval(38, 27, 5.5, 8.5))
    fill('white', oval(38 - 6 * side, 21, 4.6, 4.6) + oval(38 + 6 * side, 37, 2, 2))
    pen.restore()
    fill('#35142e', 'M17 27Q20 6 41 6Q53 6 60 14L67 12L63 19L68 22L62 25L59 35Q58 14 41 13Q25 12 17 27')
    fill('#8a4452', 'M32 46Q44 48 53 42Q46 51 32 46M18 -6Q38 -16 58 -7Q38 -12 18 -6')
    fill('#8a3442', 'M-0.5 76Q7 76 12 72Q8 78.5 -0.5 78.5')
  }
  fill('#d9938a', oval(0, 58, 1.8, 1.2))
  return Object.assign(new CanvasTexture(pen.canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 })
}

/** A pointed lock that falls from the crown. `around` is its angle from the nose, and `sweep` turns its tip. */
function lock(around: number, length: number, width: number, sweep: number, radius: number): BufferGeometry {
  const geometry = new PlaneGeometry(1, 1, 10, 36)
  const { position, uv } = geometry.attributes
  times(uv.count, (i) => {
    const [ring, along] = [2 * Math.PI * uv.getX(i), 1 - uv.getY(i)]
    const [fall, taper] = [0.02 + along * length, 1.001 - along ** (3 * length)]
    const angle = around + sweep * along ** 3 - width * taper * Math.cos(ring)
    const out = radius + 0.05 * taper * Math.sin(ring) * Math.min(2 * fall, 1)
    const [over, below] = [Math.min(fall, QUARTER), Math.max(fall - QUARTER, 0)]
    const away = out * Math.sin(over) + 0.12 * below - 0.17 * below ** 3
    position.setXYZ(i, away * Math.sin(angle), 0.08 + out * Math.cos(over) - below, 0.97 * away * Math.cos(angle))
    uv.setXY(i, 0.5 + angle / (2 * Math.PI), 1 - fall / Math.PI)
  })
  geometry.computeVertexNormals()
  // Tangents that come from the UVs alone are flat over each triangle.
  geometry.computeTangents()
  return geometry
}

const fringe = [
  [-0.72, 1.85, -0.12],
  [-0.42, 1.62, -0.1],
  [-0.08, 1.8, 0.07],
  [0.26, 1.58, 0.14],
  [0.62, 1.75, 0.16],
]

const hair = merge(
  fringe.map(([around, length, sweep], i) => lock(around, length, 0.24, sweep, 1.03 + 0.015 * (i % 2))),
  SIDES.map((side) => lock(side * 1.05, 2.7, 0.22, -0.2 * side, 1.06)),
  times(12, (i) => lock(1.36 + (i * (2 * Math.PI - 2.72)) / 11, 2.75 + 0.06 * (i % 2), 0.26, 0, 1.06)),
)

const shoulders = merge(
  turned(
    SKIN,
    [
      [0.3, -1.6],
      [0.26, -1.4],
      [0.24, -1.1],
      [0.26, -0.6],
    ],
    32,
  ),
  turned(
    '#2d3466',
    [
      [1.1, -5],
      [1.3, -3.4],
      [1.3, -2.6],
      [1.2, -2.1],
      [0.95, -1.8],
      [0.3, -1.55],
    ],
    48,
  ).scale(1, 1, 0.6),
  turned(
    '#fff6ee',
    [
      [0.5, -1.72],
      [0.42, -1.58],
      [0.34, -1.4],
      [0.27, -1.42],
    ],
    32,
  ),
  SIDES.map((side) =>
    put(ball('#ffc247', [0.27, 0.14, 0.08], [0.26 * side, 0, 0], 24), [0, -1.76, 0.56], [0, 0, -0.25 * side]),
  ),
  ball('#ffc247', 0.1, [0, -1.76, 0.62], 24),
)

export const heroine = { face: createFace(), map: drawFace(), hair, shoulders }
