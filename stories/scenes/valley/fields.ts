import { CanvasTexture, MathUtils, SRGBColorSpace } from 'three'
import { between } from '../../support/Scatter.js'
import { LAND_RADIUS, shadows } from './land.js'
import { oneOf, scatter } from './parts.js'
import type { Tree } from './trees.js'

const SIZE = 1024
const PLOT = 19
const crops = ['#f2c744', '#f7dc72', '#9cc24a', '#6cab50', '#c3d35a', '#9a7fdc', '#e9a04c', '#7fb85a']

/** The land from above: a patchwork of crops, a meadow with drifts of poppies, and the shadows of the trees. */
export function createFields(trees: Tree[]): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE })
  const context = canvas.getContext('2d', { willReadFrequently: true })!
  const scale = SIZE / LAND_RADIUS / 2
  const oval = (color: string, x: number, z: number, width: number, depth: number, turn = 0): void => {
    context.fillStyle = color
    context.beginPath()
    context.ellipse(x, z, width, depth, turn, 0, 2 * Math.PI)
    context.fill()
  }
  context.setTransform(scale, 0, 0, scale, SIZE / 2, SIZE / 2)
  MathUtils.seededRandom(5)

  context.save()
  context.rotate(0.5)
  context.strokeStyle = '#4a8a5c'
  for (let z = -LAND_RADIUS; z < LAND_RADIUS; z += PLOT) {
    for (let x = -LAND_RADIUS - between(0, PLOT); x < LAND_RADIUS; x += PLOT) {
      context.fillStyle = oneOf(crops)
      context.fillRect(x, z, PLOT, PLOT)
      context.strokeRect(x, z, PLOT, PLOT)
    }
  }
  context.restore()

  oval('#a3c24c', 0, -4, 48, 48)
  oval('#f0cf4e', 8, -30, 26, 6, 0.25)
  oval('#9683dc', -12, -22, 12, 3, 0.3)
  oval('#86b446', 0, 0, 11, 11)
  oval('#56964a', 0, 0, 5.5, 5.5)
  for (let drift = 0; drift < 46; drift++) {
    const [x, z] = scatter(7, 24)
    const color = oneOf(['#ee4428', '#ee4428', '#f26a3a', '#f6dc6a', '#5f9e52'])
    for (let i = 0; i < 16; i++) oval(color, x + between(-1.6, 1.6), z + between(-1.2, 1.2), 0.24, 0.3)
  }

  for (const { x, z } of shadows) oval('#1c485890', x, z, 0.6, 0.5)
  for (const { x, z, height, kind } of trees)
    oval('#2f4f9a90', x + 0.5 * height, z - 0.1 * height, 0.7 * height, (kind === 'cypress' ? 0.13 : 0.36) * height)

  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace })
}
