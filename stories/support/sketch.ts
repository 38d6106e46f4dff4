import { CanvasTexture, SRGBColorSpace, type Texture } from 'three'

export type Pen = CanvasRenderingContext2D

/** A square texture of `size` pixels, which `draw` paints in units of 1/256 of its side. */
export function sketch(size: number, draw: (pen: Pen) => void): Texture<HTMLCanvasElement> {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size })
  const pen = canvas.getContext('2d', { willReadFrequently: true })!
  pen.scale(size / 256, size / 256)
  pen.lineJoin = pen.lineCap = 'round'
  draw(pen)
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace })
}

/** An ellipse, as SVG path data. */
export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`

/** Fills SVG path data. */
export function fill(pen: Pen, path: string, color: string | CanvasGradient): void {
  pen.fillStyle = color
  pen.fill(new Path2D(path))
}

/** Strokes SVG path data. */
export function line(pen: Pen, path: string, color: string, width: number): void {
  pen.strokeStyle = color
  pen.lineWidth = width
  pen.stroke(new Path2D(path))
}

/** A filled and outlined shape. What `inside` paints is clipped to it. */
export function shape(pen: Pen, path: string, color: string | CanvasGradient, inside?: () => void): void {
  fill(pen, path, color)
  pen.save()
  pen.clip(new Path2D(path))
  inside?.()
  pen.restore()
  line(pen, path, '#2b1c1c', 2.6)
}
