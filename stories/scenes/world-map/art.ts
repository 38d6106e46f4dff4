import inter from '@pmndrs/assets/fonts/inter_bold.woff.js'
import { CanvasTexture, SRGBColorSpace, type Texture } from 'three'
import { createRandom } from '../../../src/techniques/lib/random.js'
import { ART, coasts, fields, groves, landmarks, river, roads, route } from './geography.js'
import { fill, FONT, outline, paints, stroke, type Pen, type Point } from './pen.js'
import { wave } from './symbols.js'

/** Points in staggered rows over the whole map, each nudged a little. */
function scatter(across: number, down: number, nudge: number): Point[] {
  const random = createRandom(3)
  const found: Point[] = []
  for (let row = 1; row * down < ART.height; row++) {
    for (let x = (row % 2) * across * 0.5; x < ART.width; x += across) {
      found.push([x + (random() - 0.5) * nudge, row * down + (random() - 0.5) * nudge])
    }
  }
  return found
}

function drawSea(pen: Pen, land: Path2D): void {
  fill(pen, `M0,0 H${ART.width} V${ART.height} H0Z`, paints.deep)
  stroke(pen, land, paints.sea, 100)
  stroke(pen, land, paints.foam, 55, [46, 60])
  stroke(pen, land, paints.sea, 45)
  stroke(pen, land, paints.shoal, 30)
  stroke(pen, route, paints.foam, 4.5, [7, 12])
}

function drawLand(pen: Pen, land: Path2D): void {
  fill(pen, land, paints.grass)
  pen.save()
  pen.clip(land)
  for (const { at, color } of groves) fill(pen, outline(at, 14), color)
  stroke(pen, land, paints.sand, 32)
  for (const field of fields) {
    fill(pen, field, paints.wheat)
    stroke(pen, field, paints.wheat, 6)
  }
  stroke(pen, land, paints.ink, 9)
  stroke(pen, river, paints.ink, 18)
  stroke(pen, river, paints.shoal, 11)
  pen.restore()
  stroke(pen, roads, paints.paper, 5, [6, 11])
}

function drawSymbols(pen: Pen, land: Path2D): void {
  const random = createRandom(8)
  const plants = groves.flatMap(({ at, plants }) => {
    const grove = outline(at, 0)
    return scatter(42, 26, 8)
      .filter(([x, y]) => pen.isPointInPath(grove, x, y - 6))
      .map(([x, y]) => ({ symbol: plants[Math.floor(random() * plants.length)], x, y }))
  })
  const berth = [-52, 0, 52]
  const waves = scatter(104, 42, 22)
    .filter(([x, y]) => berth.every((dx) => berth.every((dy) => !pen.isPointInPath(land, x + dx * 1.2, y + dy))))
    .filter(([x, y]) => landmarks.every((mark) => Math.hypot(mark.x - x, (mark.y - 20 - y) * 1.4) > 95))
    .map(([x, y]) => ({ symbol: wave, x, y }))

  for (const { symbol, x, y } of [...waves, ...plants, ...landmarks].sort((a, b) => a.y - b.y)) {
    pen.save()
    pen.translate(x, y)
    symbol(pen)
    pen.restore()
  }
}

function paint(scale: number, draw: (pen: Pen) => void): Texture<HTMLCanvasElement> {
  const size = { width: ART.width * scale, height: ART.height * scale }
  const canvas = Object.assign(document.createElement('canvas'), size)
  draw(canvas.getContext('2d', { willReadFrequently: true })!)
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace })
}

/** `createMaps` needs this to have finished. */
export async function loadMapFont(): Promise<void> {
  document.fonts.add(await new FontFace(FONT, `url(${inter})`).load())
}

/** The map as drawn, and the same pixels scaled to half the width and height. */
export function createMaps(): Record<'full' | 'half', Texture<HTMLCanvasElement>> {
  const land = new Path2D()
  for (const coast of coasts) land.addPath(outline(coast, 15))
  const full = paint(1, (pen) => {
    drawSea(pen, land)
    drawLand(pen, land)
    drawSymbols(pen, land)
  })
  const half = paint(0.5, (pen) => pen.drawImage(full.image, 0, 0, pen.canvas.width, pen.canvas.height))
  return { full, half }
}
