import { MathUtils, PlaneGeometry, type BufferGeometry, type Color } from 'three'
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js'
import { gradient, tinted, warped } from '../../support/foliage.js'

const { noise } = new ImprovedNoise()
const greens = gradient('#3f8a45', '#6fae3a', '#a9c844', '#e2d467')

/** Where the camera stands. */
export const EYE: [number, number, number] = [0, 2.3, 8]

export function groundHeight(x: number, z: number): number {
  const knoll = 1.25 * Math.exp(-((x - 5) ** 2 + (z + 11) ** 2) / 60)
  const hills = MathUtils.smoothstep(-z, 22, 130) * (4 + 13 * noise(x / 42 + 0.4, z / 34, 2.3))
  return knoll + hills + 0.45 * noise(x / 6, z / 6, 0.5)
}

/** Drifts of lush and dry grass. */
export const grassColor = (x: number, z: number): Color =>
  greens(0.55 + 0.65 * noise(x / 4.5, z / 3.5, 7.7) + 0.3 * noise(x / 22, z / 14, 3.1))

/** From about -1 to 1: where the grass grows in tall clumps. */
export const vigour = (x: number, z: number): number => 1.6 * noise(x * 0.9, z * 0.9, 4.2)

/** A fan of ground that widens away from the camera. It is dark under the blades, and their colour beyond them. */
export function groundGeometry(): BufferGeometry {
  const geometry = warped(new PlaneGeometry(2, 1, 70, 70), (point) => {
    const distance = 2 * 90 ** (point.y + 0.5)
    const [x, z] = [point.x * (distance + 3), EYE[2] - distance]
    point.set(x, groundHeight(x, z), z)
  })
  geometry.computeVertexNormals()
  return tinted(geometry, ({ x, z }) => grassColor(x, z).multiplyScalar(0.1 + 0.7 * MathUtils.smoothstep(-z, 0, 30)))
}
