import { CanvasTexture, SRGBColorSpace, Vector2, type Texture } from 'three'
import { SVGLoader } from 'three/addons/loaders/SVGLoader.js'
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js'
import { isTest } from '../../support/index.js'

export const INK = '#17141c'
export const PAPER = '#fbf8f0'
export const PAGE = { width: 1600, height: 1000 }

const { noise } = new ImprovedNoise()
const STEP = 5
const sampled = new Map<string, Vector2[][]>()

/** Points along each stroke of an SVG path. */
function sample(path: string): Vector2[][] {
  if (!sampled.has(path)) {
    const [{ subPaths }] = new SVGLoader().parse(`<svg><path d="${path}"/></svg>`).paths
    const strokes = subPaths.map((stroke) => {
      if (stroke.autoClose) stroke.closePath()
      return stroke.curves.flatMap((curve) => curve.getPoints(Math.ceil(curve.getLength() / STEP) + 2))
    })
    sampled.set(path, strokes)
  }
  return sampled.get(path)!
}

/** An ellipse, as an SVG path. */
export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y} a${rx} ${ry} 0 1 1 ${2 * rx} 0 a${rx} ${ry} 0 1 1 ${-2 * rx} 0`

/** An ellipse with a scalloped edge, for leaves, clouds and petals. */
export function puff(x: number, y: number, rx: number, ry: number, lobes: number): string {
  const corner = (i: number): Vector2 => {
    const angle = (2 * Math.PI * (i + 0.2 * Math.sin((i % lobes) * 2.4))) / lobes
    return new Vector2(x + rx * Math.cos(angle), y + ry * Math.sin(angle))
  }
  const arcs = Array.from({ length: lobes }, (_, i) => {
    const radius = corner(i).distanceTo(corner(i + 1)) * 0.56
    return `A${radius} ${radius} 0 0 1 ${corner(i + 1).x} ${corner(i + 1).y}`
  })
  return `M${corner(0).x} ${corner(0).y} ${arcs.join(' ')}`
}

/** Draws SVG paths as a brush pen would: wavering, and swelling with pressure. */
export class Nib {
  readonly #pen: CanvasRenderingContext2D
  readonly #coloured: boolean
  #place = { x: 0, y: 0, scale: 1 }

  constructor(pen: CanvasRenderingContext2D, coloured: boolean) {
    this.#pen = pen
    this.#coloured = coloured
  }

  /** Moves and scales what `draw` draws. The line keeps its weight. */
  at(x: number, y: number, scale: number, draw: () => void): void {
    const outer = this.#place
    this.#place = { x: outer.x + x * outer.scale, y: outer.y + y * outer.scale, scale: outer.scale * scale }
    draw()
    this.#place = outer
  }

  /** An outlined shape. On an uncoloured page, every colour but `INK` is left as paper. */
  shape(path: string, color: string, weight = 5.5): void {
    const pen = this.#pen
    pen.fillStyle = this.#coloured || color === INK ? color : PAPER
    for (const points of this.#trace(path)) {
      pen.beginPath()
      for (const { x, y } of points) pen.lineTo(x, y)
      pen.fill()
    }
    if (weight) this.#stroke(path, weight, false)
  }

  /** Open strokes that taper at both ends. */
  line(path: string, weight = 4.5): void {
    this.#stroke(path, weight, true)
  }

  #trace(path: string): Vector2[][] {
    const { x, y, scale } = this.#place
    return sample(path).map((points) =>
      points.map((point) => {
        const [u, v] = [x + point.x * scale, y + point.y * scale]
        return new Vector2(u + 3.5 * noise(u / 42, v / 42, 0.5), v + 3.5 * noise(u / 42, v / 42, 7.5))
      }),
    )
  }

  #stroke(path: string, weight: number, tapers: boolean): void {
    const pen = this.#pen
    Object.assign(pen, { strokeStyle: INK, lineCap: 'round' })
    for (const points of this.#trace(path)) {
      for (let i = 1; i < points.length; i++) {
        const { x, y } = points[i]
        const taper = tapers ? 0.45 + 0.55 * Math.sin((Math.PI * i) / points.length) : 1
        pen.lineWidth = weight * taper * (1 + 0.75 * noise(x / 55, y / 55, 3.5))
        pen.beginPath()
        pen.moveTo(points[i - 1].x, points[i - 1].y)
        pen.lineTo(x, y)
        pen.stroke()
      }
    }
  }
}

/** Gives `draw` a nib and a clear sheet, and returns the drawing as a texture. */
export function inked(draw: (nib: Nib) => void, { coloured = true, size = PAGE } = {}): Texture {
  const scale = isTest ? 0.5 : 1.4
  const canvas = Object.assign(document.createElement('canvas'), {
    width: size.width * scale,
    height: size.height * scale,
  })
  const pen = canvas.getContext('2d', { willReadFrequently: true })!
  pen.scale(scale, scale)
  draw(new Nib(pen, coloured))
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace })
}
