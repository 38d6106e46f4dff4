// Coloured parts, which merge into one mesh.
import {
  BoxGeometry,
  Color,
  CylinderGeometry,
  Euler,
  ExtrudeGeometry,
  LatheGeometry,
  Matrix4,
  Quaternion,
  Shape,
  SphereGeometry,
  SplineCurve,
  Vector2,
  Vector3,
  type BufferGeometry,
  type ColorRepresentation,
  type Vector2Tuple,
  type Vector3Tuple,
} from 'three'
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js'
import { tinted } from './foliage.js'
import { between } from './Scatter.js'

export type Part = BufferGeometry
type Paint = ColorRepresentation

export const QUARTER: number = Math.PI / 2
export const SIDES = [-1, 1]

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index))

export const merge = (...parts: (Part | Part[])[]): Part => mergeGeometries(parts.flat())

/** A slightly lighter or darker `color`, from the seeded sequence. */
export const vary = (color: Paint, by = 0.12): Color => new Color(color).multiplyScalar(1 + between(-by, by))

/** Turns a part, and then moves it. */
export const put = (part: Part, at: Vector3Tuple, turn: Vector3Tuple = [0, 0, 0]): Part =>
  part.applyMatrix4(new Matrix4().makeRotationFromEuler(new Euler(...turn, 'YXZ')).setPosition(...at))

export function paint(color: Paint, shape: BufferGeometry): Part {
  const flat = new Color(color)
  shape.deleteAttribute('uv')
  return tinted(shape.index ? shape : mergeVertices(shape), () => flat)
}

export const box = (color: Paint, size: Vector3Tuple, at: Vector3Tuple, turn?: Vector3Tuple): Part =>
  put(paint(color, new BoxGeometry(...size)), at, turn)

export function ball(color: Paint, size: number | Vector3Tuple, at: Vector3Tuple = [0, 0, 0], sides = 12): Part {
  const radii: Vector3Tuple = typeof size === 'number' ? [size, size, size] : size
  return put(paint(color, new SphereGeometry(1, sides, Math.ceil(sides * 0.6)).scale(...radii)), at)
}

/** Stands on the origin. */
export const drum = (color: Paint, bottom: number, top: number, height: number, sides = 14): Part =>
  paint(color, new CylinderGeometry(top, bottom, height, sides).translate(0, height / 2, 0))

/** Lays a part that stands on the origin from one point towards another. */
export function aim(from: Vector3Tuple, to: Vector3Tuple, make: (length: number) => Part): Part {
  const along = new Vector3(...to).sub(new Vector3(...from))
  const part = make(along.length())
  return part
    .applyQuaternion(new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), along.normalize()))
    .translate(...from)
}

export const beam = (color: Paint, width: number, from: Vector3Tuple, to: Vector3Tuple): Part =>
  aim(from, to, (length) => box(color, [width, length, width], [0, length / 2, 0]))

/** A smooth profile of radii and heights, spun about y. */
export function turned(color: Paint, profile: Vector2Tuple[], sides = 16): Part {
  const curve = new SplineCurve(profile.map((point) => new Vector2(...point)))
  return paint(color, new LatheGeometry(curve.getPoints(2 * profile.length), sides))
}

/** An outline in x and y, given a depth about z = 0. */
export function slab(color: Paint, outline: Vector2Tuple[], depth: number): Part {
  const shape = new Shape(outline.map((point) => new Vector2(...point)))
  return paint(color, new ExtrudeGeometry(shape, { depth, bevelEnabled: false }).translate(0, 0, -depth / 2))
}

/** The outline of a doorway with a round top. */
export const doorway = (radius: number, height: number): Vector2Tuple[] => [
  [radius, 0],
  ...times<Vector2Tuple>(9, (i) => [
    radius * Math.cos((Math.PI * i) / 8),
    height - radius + radius * Math.sin((Math.PI * i) / 8),
  ]),
  [-radius, 0],
]
