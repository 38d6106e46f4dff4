import { Color, Float32BufferAttribute, MathUtils, type BufferGeometry, type ColorRepresentation } from 'three'
import { between } from '../../support/Scatter.js'

export const oneOf = <Item>(items: Item[]): Item => items[Math.floor(between(0, items.length))]

/** A place on the ground, at any bearing. Most are in the opening view, which looks along -z. */
export function scatter(from: number, to: number): [x: number, z: number] {
  const bearing = between(0, 1) < 0.3 ? between(-0.7, 0.7) : between(-Math.PI, Math.PI)
  const distance = between(from, to)
  return [distance * Math.sin(bearing), -distance * Math.cos(bearing)]
}

/** Gives a part vertex colours, so that it can be merged with others: one colour, or one for each vertex. */
export function dye(part: BufferGeometry, paint: ColorRepresentation | ((vertex: number) => Color)): BufferGeometry {
  const { count } = part.attributes.position
  const colors = new Float32BufferAttribute(3 * count, 3)
  const plain = new Color(typeof paint === 'function' ? 0 : paint)
  for (let i = 0; i < count; i++) (typeof paint === 'function' ? paint(i) : plain).toArray(colors.array, 3 * i)
  return part.setAttribute('color', colors)
}

/** Evenly spaced colours, as a function from 0 to 1. */
export function gradient(...stops: string[]): (at: number) => Color {
  const colors = stops.map((stop) => new Color(stop))
  return (at) => {
    const step = MathUtils.clamp(at, 0, 1) * (colors.length - 1)
    return new Color().lerpColors(colors[Math.floor(step)], colors[Math.ceil(step)], step % 1)
  }
}
