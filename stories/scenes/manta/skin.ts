import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MathUtils, SRGBColorSpace, type Texture } from 'three'
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js'
import { leadingEdge, skinRange, trailingEdge } from './outline.js'

const { lerp, smoothstep, seededRandom } = MathUtils
const { noise } = new ImprovedNoise()

const WIDTH = 512
const HEIGHT = 640
const DARK = [16, 26, 42]
const PALE = [162, 180, 196]

const bell = (distance: number, width: number): number => Math.exp(-((distance / width) ** 2))

/** How pale the skin is, from 0 to 1, before its spots. `front` and `back` are the wing's edges at this x. */
function markings(x: number, z: number, front: number, back: number): number {
  const chord = MathUtils.clamp((front - z) / (front - back), 0, 1)
  const drift = noise(x * 7, z * 7, 0.5)
  const mottle = noise(x * 30, z * 30, 4.5)
  const ripple = noise(x * 13 + drift, (z + x * 0.5) * 42 + drift * 3, 8.5)

  // The shoulder patch is broad beside the spine, and tapers along the wing.
  const taper = 1 - smoothstep(x, 0.05, 0.55)
  const shoulder =
    bell(z - 0.25 + x * 0.22 + drift * 0.03, 0.015 + 0.11 * taper) * smoothstep(x, 0.02, 0.09) * taper ** 0.4
  const chevron = bell(z + 0.36 - Math.sqrt(x) * 0.62 + drift * 0.03, 0.05) * (1 - smoothstep(x, 0, 0.42))
  const patches = Math.max(shoulder * 0.56, chevron * 0.58) * (1 + ripple * 0.75)

  const wave = 0.5 + 0.5 * Math.cos((chord * 4 + drift * 0.3 + mottle * 0.04) * 2 * Math.PI)
  const streaks = wave ** 6 * smoothstep(x, 0.16, 0.45) * (0.44 + drift * 0.25) * (1 - smoothstep(chord, 0.55, 0.7))
  const finRays = smoothstep(chord, 0.72, 1) * smoothstep(x, 0.05, 0.2) * (0.3 + 0.17 * Math.sin(x * 230 + chord * 22))
  const hem = Math.max(bell(Math.max(z - back, 0), 0.012) * 0.495, bell(z - front, 0.026) * 0.52)
  const lobe = smoothstep(z, 0.4, 0.47) * (0.38 + 0.16 * Math.cos((x + 3 * (z - 0.44) ** 2) * 190))
  const tip = smoothstep(x, 0.8, 1) * 0.5

  return Math.max(patches, streaks, finRays, hem, lobe, tip) + mottle * 0.04
}

/** Adds round spots: rows that follow the wing, and freckles between them. */
function addSpots(paleness: Float32Array): void {
  const spot = (x: number, z: number, radius: number, peak: number): void => {
    const column = x * WIDTH
    const row = MathUtils.inverseLerp(skinRange.back, skinRange.front, z) * HEIGHT
    const reach = radius * WIDTH * 2
    for (let j = Math.ceil(row - reach); j < row + reach; j++) {
      for (let i = Math.max(Math.ceil(column - reach), 0); i < Math.min(column + reach, WIDTH); i++) {
        const value = peak * bell(Math.hypot(i - column, j - row), radius * WIDTH)
        paleness[j * WIDTH + i] = Math.max(paleness[j * WIDTH + i], value)
      }
    }
  }
  const zAt = (x: number, chord: number): number => lerp(leadingEdge(x), trailingEdge(x), chord)

  seededRandom(7)
  for (const chord of [0.125, 0.375, 0.62, 0.73]) {
    for (let x = 0.26 + seededRandom() * 0.04; x < 0.88; x += 0.055 - x * 0.03) {
      const radius = (0.019 - x * 0.013) * lerp(0.7, 1.15, seededRandom())
      spot(x, zAt(x, chord + (seededRandom() - 0.5) * 0.025), radius, lerp(0.5, 0.62, seededRandom()))
    }
  }
  for (let z = -0.2; z < 0.36; z += 0.05) spot(0, z, 0.008 + 0.011 * bell(z, 0.2), 0.6)
  for (let i = 0; i < 260; i++) {
    const x = 0.03 + seededRandom() ** 1.7 * 0.7
    spot(x, zAt(x, seededRandom()), lerp(0.004, 0.009, seededRandom() ** 2), lerp(0.36, 0.58, seededRandom()))
  }
}

/** One half of a reef manta's back: slate, with a pale shoulder patch, streaks and spots. Nothing in it glows. */
export function createSkin(): Texture {
  const paleness = new Float32Array(WIDTH * HEIGHT)
  for (let i = 0; i < WIDTH; i++) {
    const x = (i + 0.5) / WIDTH
    const [front, back] = [leadingEdge(x), trailingEdge(x)]
    for (let j = 0; j < HEIGHT; j++) {
      const z = lerp(skinRange.back, skinRange.front, j / HEIGHT)
      paleness[j * WIDTH + i] = markings(x, z, front, back)
    }
  }
  addSpots(paleness)

  const pixels = new Uint8ClampedArray(paleness.length * 4).fill(255)
  paleness.forEach((value, i) => {
    for (let channel = 0; channel < 3; channel++) pixels[i * 4 + channel] = lerp(DARK[channel], PALE[channel], value)
  })
  return Object.assign(new DataTexture(new Uint8Array(pixels.buffer), WIDTH, HEIGHT), {
    colorSpace: SRGBColorSpace,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  })
}
