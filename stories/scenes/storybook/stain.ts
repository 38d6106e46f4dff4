import { CanvasTexture, type Texture } from 'three'

const SIZE = 400

/** Each arm's heading in radians, length and girth in pixels, and how tightly its tip curls. */
const arms = [
  [3.05, 290, 26, -4.4],
  [2.62, 215, 24, 4.2],
  [2.15, 265, 27, 2.2],
  [1.78, 350, 30, 4.6],
  [1.5, 330, 26, -1],
]

/** A blurred blot that reaches out of the top right corner. It is only an alpha: the wriggling edge is Dissolve's. */
export function createStain(): Texture {
  const blot = new Path2D()
  const drop = (x: number, y: number, radius: number): void => {
    blot.moveTo(x + radius, y)
    blot.arc(x, y, radius, 0, 2 * Math.PI)
  }
  drop(SIZE - 55, 55, 112)
  for (const [heading, length, girth, curl] of arms) {
    let [x, y] = [SIZE - 30, 50]
    for (let along = 0; along < 1; along += 0.01) {
      const angle = heading + 0.4 * Math.sin(along * 10 + heading * 5) + curl * along ** 5
      x += (Math.cos(angle) * length) / 100
      y += (Math.sin(angle) * length) / 100
      drop(x, y, 2.5 + girth * (1 - along))
    }
  }

  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE })
  const pen = canvas.getContext('2d', { willReadFrequently: true })!
  pen.fillRect(0, 0, SIZE, SIZE)
  // Shadows blur in every browser, which `filter` doesn't. The blot itself is drawn off the canvas.
  pen.translate(-2 * SIZE, 0)
  pen.shadowOffsetX = 2 * SIZE
  for (const [shadowBlur, shadowColor] of [
    [20, '#fff6'],
    [6, '#fff'],
  ]) {
    Object.assign(pen, { shadowBlur, shadowColor })
    pen.fill(blot)
  }
  return new CanvasTexture(canvas)
}
