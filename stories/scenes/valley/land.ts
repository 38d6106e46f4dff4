import { MathUtils, PlaneGeometry, type BufferGeometry } from 'three'
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js'

const { smoothstep } = MathUtils
const perlin = new ImprovedNoise()

export const noise = (x: number, y: number, layer: number): number => perlin.noise(x, y, layer + 0.5)

/** The land is a disc around the painter's knoll, which is at the origin. */
export const LAND_RADIUS = 170
export const WATER_LEVEL = -8
export const village = { x: -13, z: -84, radius: 21 }
/** Where the painter and the easel shade the knoll. */
export const shadows = [
  { x: 1.85, z: 0.4 },
  { x: 0.75, z: 0 },
]

const bump = (x: number, z: number): number => Math.exp(-x * x - z * z)

export function heightAt(x: number, z: number): number {
  const distance = Math.hypot(x, z)
  const knoll = -8.2 * (1 - Math.exp((6 - Math.hypot(distance, 6)) / 30))
  const rim = smoothstep(distance, 62, 165) * (15 + 18 * noise(x / 55, z / 55, 3))
  const lake = 4.2 * bump((x - 6) / 36, (z + 53 + 0.2 * x) / 13)
  const villageHill = 7.5 * bump((x - village.x) / 21, (z - village.z + 6) / 16)
  return knoll + rim + villageHill - lake + 1.2 * smoothstep(distance, 10, 40) * noise(x / 14, z / 14, 1)
}

/** Rings that are finest near the middle, with UVs as seen from above. */
export function createLand(): BufferGeometry {
  const geometry = new PlaneGeometry(2 * Math.PI, 1, 140, 56)
  const { position, uv } = geometry.attributes
  for (let i = 0; i < position.count; i++) {
    const distance = LAND_RADIUS * (position.getY(i) + 0.5) ** 1.8
    const [x, z] = [-distance * Math.sin(position.getX(i)), distance * Math.cos(position.getX(i))]
    position.setXYZ(i, -x, heightAt(-x, -z), -z)
    uv.setXY(i, 0.5 - x / LAND_RADIUS / 2, 0.5 + z / LAND_RADIUS / 2)
  }
  geometry.computeVertexNormals()
  return geometry
}
