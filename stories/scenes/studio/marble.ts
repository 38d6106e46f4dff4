import { CanvasTexture, Color, MathUtils, RepeatWrapping, SRGBColorSpace } from 'three'
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js'
import { isTest } from '../../support/quality.js'
import type { Profile } from './profiles.js'

export interface Marble {
  /** A ramp, from the lowest value of the noise to the highest. */
  colors: string[]
  seed: number
  /** Swirls per unit of length. */
  frequency?: number
  /** How far the noise is dragged along itself. */
  warp?: number
}

const perlin = new ImprovedNoise()

function fractal(x: number, y: number, z: number, octaves: number): number {
  let sum = 0
  for (let octave = 0, scale = 1, weight = 1; octave < octaves; octave++, scale *= 2.03, weight *= 0.5) {
    sum += weight * perlin.noise(x * scale + octave, y * scale, z * scale)
  }
  return sum
}

/** Domain-warped noise, from 0 to 1. */
function swirl(x: number, y: number, z: number, warp: number): number {
  const dx = warp * fractal(x + 5.2, y + 1.3, z, 4)
  const dy = warp * fractal(x, y + 9.2, z + 2.8, 3)
  return MathUtils.clamp(0.5 + 0.65 * fractal(x + dx, y + dy, z + dx - dy, 4), 0, 1)
}

/** Carves a turned shape out of solid marble, so that its texture has no seam and no stretching. */
export function marbleTexture(profile: Profile, marble: Marble, size = 1024): CanvasTexture {
  const { colors, seed, frequency = 0.8, warp = 1.2 } = marble
  const width = isTest ? 128 : size
  const height = width / 2
  const ramp = colors.map((color) => new Color(color).convertLinearToSRGB().toArray())
  const image = new ImageData(width, height)

  for (let row = 0; row < height; row++) {
    const along = (1 - (row + 0.5) / height) * (profile.length - 1)
    const point = profile[Math.floor(along)].clone().lerp(profile[Math.ceil(along)], along % 1)
    const { x: radius, y } = point.multiplyScalar(frequency)
    for (let column = 0; column < width; column++) {
      const angle = (column / width) * 2 * Math.PI
      const value = swirl(radius * Math.sin(angle) + seed * 7.31, y, radius * Math.cos(angle), warp) * (ramp.length - 1)
      const [from, to] = [ramp[Math.floor(value)], ramp[Math.ceil(value)]]
      const offset = 4 * (row * width + column)
      for (let channel = 0; channel < 3; channel++) {
        image.data[offset + channel] = 255 * MathUtils.lerp(from[channel], to[channel], value % 1)
      }
      image.data[offset + 3] = 255
    }
  }

  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  canvas.getContext('2d', { willReadFrequently: true })!.putImageData(image, 0, 0)
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, wrapS: RepeatWrapping, anisotropy: 4 })
}
