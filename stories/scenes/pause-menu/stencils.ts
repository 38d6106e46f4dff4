import { CanvasTexture, MathUtils, type Texture } from 'three'
import { createRandom } from '../../../src/techniques/lib/random.js'

export const FONT = 'Pause Menu Inter'

/** A white shape in a small texture, to tint and magnify. */
export type Stencil = Texture<ImageData>

function stencil(width: number, height: number, draw: (pen: OffscreenCanvasRenderingContext2D) => void): Stencil {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
  draw(pen)
  const image = pen.getImageData(0, 0, width, height)
  // Clear texels are white too, or plain filtering would show a dark fringe.
  for (let i = 0; i < image.data.length; i += 4) image.data.fill(255, i, i + 3)
  return new CanvasTexture(image)
}

/** One line of text, `size` texels high. */
export const lettering = (text: string, size: number): Stencil =>
  stencil(Math.ceil(text.length * size * 0.8), Math.ceil(size * 1.5), (pen) => {
    Object.assign(pen, { font: `${size}px "${FONT}"`, textAlign: 'center', letterSpacing: '1px' })
    pen.fillText(text, pen.canvas.width / 2, Math.round(size * 1.1))
  })

/** A lozenge whose alpha fades over a wide margin. */
export const blob = (): Stencil =>
  stencil(128, 32, (pen) => {
    const image = pen.createImageData(128, 32)
    for (let i = 0; i < 128 * 32; i++) {
      const distance = Math.hypot(Math.max(Math.abs((i % 128) - 63.5) - 48, 0), Math.floor(i / 128) - 15.5)
      image.data[i * 4 + 3] = 255 * (1 - MathUtils.smoothstep(distance, 7, 15.5))
    }
    pen.putImageData(image, 0, 0)
  })

/** A wooded ridge, which rises to either side of the menu. */
export const ridge = (seed: number, rise: number, treeHeight: number): Stencil =>
  stencil(400, 130, (pen) => {
    const random = createRandom(seed)
    const aside = (x: number): number => MathUtils.smoothstep(Math.abs(x - 200), 15, 115)
    const ground = (x: number): number => 112 - rise * aside(x) + 3 * Math.sin(x / 17 + seed * 2)
    for (let x = 0; x < 400; x++) pen.fillRect(x, ground(x), 1, 130)
    for (let x = 0; x < 400; x += treeHeight * (0.16 + 0.16 * random())) {
      const height = treeHeight * (0.55 + 0.45 * random()) * aside(x) ** 1.5
      if (height < treeHeight * 0.2) continue
      pen.fillRect(x - height * 0.04, ground(x) - 2, height * 0.08, 20)
      for (let tier = 0; tier < 5; tier++) {
        const [top, half] = [ground(x) - height * (1 - tier * 0.17), height * (0.11 + tier * 0.04)]
        pen.fill(new Path2D(`M${x},${top} l${half},${height * 0.34} h${-2 * half}Z`))
      }
    }
  })

/** A crescent moon among stars, which keep clear of the menu. */
export const heavens = (): Stencil =>
  stencil(400, 110, (pen) => {
    const random = createRandom(12)
    pen.fill(new Path2D('M292,20 a15,15 0 1 0 15,21 a13,13 0 0 1 -15,-21Z'))
    for (let star = 0; star < 44; star++) {
      const [x, y, r] = [star * 9 + random() * 4, 8 + ((star * 0.382) % 1) * 84 + random() * 10, 2 + random() ** 2 * 3]
      if (Math.abs(x - 200) < 70 || Math.hypot(x - 294, y - 35) < 22) continue
      pen.fill(
        new Path2D(`M${x},${y - r} q0,${r} ${r},${r} q${-r},0 ${-r},${r} q0,${-r} ${-r},${-r} q${r},0 ${r},${-r}`),
      )
    }
  })
