import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js'

export type Pen = CanvasRenderingContext2D
export type Point = [x: number, y: number]

export const FONT = 'World Map Inter'

export const paints = {
  ink: '#2b2540',
  deep: '#2f8ca3',
  sea: '#45abb5',
  shoal: '#7fd0c5',
  foam: '#effaf0',
  sand: '#f9e3ab',
  grass: '#b3cf6b',
  wood: '#7fb560',
  pine: '#35866a',
  rock: '#b9a5c9',
  shade: '#8472a8',
  wheat: '#f6b94d',
  roof: '#e8604c',
  blossom: '#f7a1a8',
  paper: '#fff7e4',
}

const { noise } = new ImprovedNoise()

/** Pairs up a string of coordinates. */
export const points = (list: string): Point[] => list.split(' ').map((pair) => pair.split(',').map(Number) as Point)

/** A closed, rounded outline near the given corners, which wanders as a coast does. */
export function outline(corners: Point[], wander: number): Path2D {
  let ring = corners
  for (let pass = 0; pass < 4; pass++) {
    ring = ring.flatMap(([x, y], i, all): Point[] => {
      const [nextX, nextY] = all[(i + 1) % all.length]
      return [0.25, 0.75].map((t) => [x + (nextX - x) * t, y + (nextY - y) * t])
    })
  }
  const path = new Path2D()
  for (const [x, y] of ring) {
    path.lineTo(x + wander * noise(x / 36, y / 36, 0.5), y + wander * noise(x / 36, y / 36, 7.5))
  }
  path.closePath()
  return path
}

export function stroke(pen: Pen, path: Path2D | string, color: string, width: number, dash: number[] = []): void {
  Object.assign(pen, { strokeStyle: color, lineWidth: width, lineJoin: 'round', lineCap: 'round' })
  pen.setLineDash(dash)
  pen.stroke(new Path2D(path))
}

export function fill(pen: Pen, path: Path2D | string, color: string): void {
  pen.fillStyle = color
  pen.fill(new Path2D(path))
}

/** A flat fill inside an ink line. The line is two texels wide once the art is halved. */
export function inked(pen: Pen, path: Path2D | string, color: string): void {
  fill(pen, path, color)
  stroke(pen, path, paints.ink, 4)
}
