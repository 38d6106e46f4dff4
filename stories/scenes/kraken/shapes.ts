import { BufferAttribute, Color, LineCurve3, PlaneGeometry, TubeGeometry, Vector3 } from 'three'
import type { BufferGeometry } from 'three'

export type Point = [x: number, y: number, z: number]

export const INK = '#14182e'

/** Gives a geometry vertex colours: one, or one for each UV. */
export function painted(geometry: BufferGeometry, paint: string | ((u: number, v: number) => string)): BufferGeometry {
  const { uv } = geometry.attributes
  const [colors, color] = [new BufferAttribute(new Float32Array(3 * uv.count), 3), new Color()]
  for (let index = 0; index < uv.count; index++) {
    color.set(typeof paint === 'string' ? paint : paint(uv.getX(index), uv.getY(index)))
    colors.setXYZ(index, color.r, color.g, color.b)
  }
  return geometry.setAttribute('color', colors)
}

/** A surface through the points that `at` gives for u and v from 0 to 1. */
export function sheet(columns: number, rows: number, at: (u: number, v: number) => Point): BufferGeometry {
  const geometry = new PlaneGeometry(1, 1, columns, rows)
  const { position, uv } = geometry.attributes
  for (let index = 0; index < uv.count; index++) position.setXYZ(index, ...at(uv.getX(index), uv.getY(index)))
  geometry.computeVertexNormals()
  return geometry
}

export const rod = (from: Point, to: Point, radius: number, color: string): BufferGeometry =>
  painted(new TubeGeometry(new LineCurve3(new Vector3(...from), new Vector3(...to)), 1, radius, 6), color)

/** Adds two morph targets, a quarter of a turn apart. Weighted by a cosine and a sine, they make a travelling wave. */
export function withWave(geometry: BufferGeometry, offset: (at: Vector3, phase: number) => Point): BufferGeometry {
  const { position } = geometry.attributes
  const at = new Vector3()
  const targets = [0, Math.PI / 2].map((phase) => {
    const moves = new BufferAttribute(new Float32Array(3 * position.count), 3)
    for (let index = 0; index < position.count; index++)
      moves.setXYZ(index, ...offset(at.fromBufferAttribute(position, index), phase))
    const [ahead, behind] = [1, -1].map((sign) => {
      const moved = geometry.clone()
      moved.attributes.position.array.set(position.array.map((value, index) => value + sign * moves.array[index]))
      moved.computeVertexNormals()
      return moved.attributes.normal.array
    })
    return [
      moves,
      new BufferAttribute(
        ahead.map((value, index) => (value - behind[index]) / 2),
        3,
      ),
    ]
  })
  geometry.morphAttributes = { position: targets.map(([moves]) => moves), normal: targets.map(([, turns]) => turns) }
  geometry.morphTargetsRelative = true
  return geometry
}
