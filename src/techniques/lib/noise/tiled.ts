import { Vector2, type Vector3 } from 'three'

/** The period of shaders/lib/tiled-noise.glsl, in cells. */
const CELLS = 256
const drift = new Vector2()

/** How far that noise has gone along the ground, wrapped here since a shader's floats run out of digits. */
export function driftOf({ x, z }: Vector3, cells: number): Vector2 {
  drift.set(x, z).normalize().multiplyScalar(cells)
  return drift.set(drift.x % CELLS, drift.y % CELLS)
}
