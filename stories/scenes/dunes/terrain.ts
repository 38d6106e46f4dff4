import { MathUtils, PlaneGeometry, type BufferGeometry } from 'three'
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js'

const perlin = new ImprovedNoise()

/** Wandering, sharp-crested ridges that grow with distance. */
export function duneHeight(x: number, z: number): number {
  const phase = 0.2 * x + 0.27 * z + 3.2 * perlin.noise(x * 0.075, 1.7, z * 0.075)
  const ridge = 1 - Math.hypot(Math.sin(phase), 0.24)
  const swell = perlin.noise(x * 0.06, 8.3, z * 0.06)
  const ripple = Math.sin(4.4 * x - 3.2 * z + 14 * perlin.noise(x * 0.2, 3.1, z * 0.2))
  return (
    0.016 * ripple * MathUtils.smoothstep(z, -25, 0) +
    ridge * (1.5 + 1.4 * swell) +
    1.6 * swell +
    2.5 * MathUtils.smoothstep(-z, 20, 70) * (ridge + swell)
  )
}

/** A fan of ground that fills the view from z = 14, finest near the camera. */
export function duneGeometry(segments: number): BufferGeometry {
  const geometry = new PlaneGeometry(2, 1, segments, segments)
  const { position } = geometry.attributes
  for (let index = 0; index < position.count; index++) {
    const distance = 5 * 20 ** (position.getY(index) + 0.5)
    const [x, z] = [position.getX(index) * distance * 0.9, 14 - distance]
    position.setXYZ(index, x, duneHeight(x, z), z)
  }
  geometry.computeVertexNormals()
  return geometry
}
