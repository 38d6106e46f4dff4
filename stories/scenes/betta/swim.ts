import type { BufferGeometry, Vector3 } from 'three'
import { ParametricGeometry } from 'three/addons/geometries/ParametricGeometry.js'

/** Sets `target` to a point of the fish at rest, and returns how loosely that point flutters, from 0 to 1. */
export type Surface = (u: number, v: number, target: Vector3) => number

/** Arches the fish, which is modelled straight and facing -x. */
export function arch(point: Vector3): Vector3 {
  point.y -= 0.17 * Math.min(point.x - 0.3, 0) ** 2
  point.z += 0.1 * Math.min(point.x, 0) ** 2
  return point
}

/** A surface with two morph targets. Weighted by a cosine and a sine, they send a wave from head to tail. */
export function createSwimmer(surface: Surface, slices: number, stacks: number): BufferGeometry {
  const [rest, ...poses] = [() => 0, Math.cos, Math.sin].map((wave) => {
    const posed = (u: number, v: number, point: Vector3): void => {
      const slack = surface(u, v, point)
      const { x, y } = point
      const ripple = 5 * Math.hypot(x, y) + 3 * y
      point.z += 0.035 * Math.max(x + 0.7, 0) ** 2 * wave(2 * x) + 0.08 * slack * wave(ripple)
      point.y += 0.04 * slack * wave(ripple + 1.5)
      arch(point)
    }
    const geometry = new ParametricGeometry(posed, slices, stacks)
    geometry.computeVertexNormals()
    return geometry
  })
  rest.morphAttributes.position = poses.map(({ attributes }) => attributes.position)
  rest.morphAttributes.normal = poses.map(({ attributes }) => attributes.normal)
  return rest
}
