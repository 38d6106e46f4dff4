import { Color, Float32BufferAttribute, Vector3, type BufferGeometry } from 'three'

/** Colours each vertex by its position. */
export function tinted(geometry: BufferGeometry, colorAt: (point: Vector3) => Color): BufferGeometry {
  const { position } = geometry.attributes
  const colors = new Float32BufferAttribute(position.count * 3, 3)
  const point = new Vector3()
  for (let i = 0; i < position.count; i++) colorAt(point.fromBufferAttribute(position, i)).toArray(colors.array, i * 3)
  return geometry.setAttribute('color', colors)
}

/** Moves each vertex, in place. */
export function warped(geometry: BufferGeometry, move: (point: Vector3) => void): BufferGeometry {
  const { position } = geometry.attributes
  const point = new Vector3()
  for (let i = 0; i < position.count; i++) {
    move(point.fromBufferAttribute(position, i))
    position.setXYZ(i, point.x, point.y, point.z)
  }
  return geometry
}

/** Lights both faces by one normal, as if light passed through the leaf. `DoubleSide` would flip it. */
export function translucent(geometry: BufferGeometry, facing: Vector3): BufferGeometry {
  const { normal } = geometry.attributes
  for (let i = 0; i < normal.count; i++) normal.setXYZ(i, facing.x, facing.y, facing.z)
  const front = [...geometry.index!.array]
  return geometry.setIndex([...front, ...[...front].reverse()])
}

/** A function from 0..1 to a blend of evenly spaced colours. */
export function gradient(...stops: string[]): (at: number) => Color {
  const colors = stops.map((stop) => new Color(stop))
  return (at) => {
    const step = Math.min(Math.max(at, 0), 1) * (colors.length - 1)
    return new Color().lerpColors(colors[Math.floor(step)], colors[Math.ceil(step)], step % 1)
  }
}
