import {
  dFdx,
  dFdy,
  float,
  Fn,
  fwidth,
  int,
  property,
  select,
  sRGBTransferEOTF,
  sRGBTransferOETF,
  vec2,
  vec3,
} from 'three/tsl'
import type { Node, NodeBuilder, TextureNode } from 'three/webgpu'
import { typed, type Bool, type Float, type Mat3, type Mat4, type Vec2, type Vec3, type Vec4 } from '../types.js'

/** GLSL's `?:` without a branch, so that either side may take derivatives. */
export function pick(condition: Bool, a: Float | number, b: Float | number): Float
export function pick<Type>(condition: Bool, a: Node<Type>, b: Node<Type>): Node<Type>
export function pick(condition: Bool, a: unknown, b: unknown): Node {
  return typed<'float'>(select(condition, a as never, b as never))
    .uniformFlow()
    .toVar()
}

export function column(matrix: Mat4, index: number): Vec4
export function column(matrix: Mat3, index: number): Vec3
export function column(matrix: Mat3 | Mat4, index: number): Node {
  return (matrix as unknown as Node[])[index]
}

export const sizeOf = (texture: TextureNode): Vec2 => vec2(typed<'ivec2'>(texture.size(int(0))))

export const largest = (vector: Vec3): Float => vector.x.max(vector.y).max(vector.z)

export const toSrgb = (linear: Vec3): Vec3 => typed(sRGBTransferOETF(linear))
export const toLinear = (color: Vec3): Vec3 => typed(sRGBTransferEOTF(color))

/** Turns space so that no axis lies along a wall or a floor. */
export const askew = ({ x, y, z }: Vec3): Vec3 =>
  vec3(0.8268, 0.4682, -0.3117)
    .mul(x)
    .add(vec3(-0.3581, 0.8656, 0.3501).mul(y))
    .add(vec3(0.4337, -0.1778, 0.8833).mul(z))

/** A vector's direction, or `fallback` where it has none. */
export function directionOr(vector: Vec3, fallback: Vec3): Vec3 {
  const length2 = vector.dot(vector)
  return pick(length2.greaterThan(1e-30), vector.mul(length2.inverseSqrt()), fallback)
}

/**
 * Works a node out here, into a variable that forgets where it came from. three walks a node's inputs anew each time
 * that it wants a type, which over a chain of layers takes exponential time.
 */
export function settle<Type extends string>(type: Type, node: Node<Type>): Node<Type> {
  const variable = typed<Type>(property(type as 'float'))
  typed<'float'>(variable).assign(typed<'float'>(node))
  return variable
}

const atVertex = (builder: NodeBuilder): boolean => (builder as { shaderStage?: string }).shaderStage === 'vertex'

const across = /* @__PURE__ */ Fn(([value]: [Float], builder: NodeBuilder) =>
  atVertex(builder) ? vec2(0) : vec2(dFdx(value), dFdy(value)),
)

const width = /* @__PURE__ */ Fn(([value]: [Float], builder: NodeBuilder) =>
  atVertex(builder) ? float(0) : fwidth(value),
)

/** How much a value changes from one pixel to the next, along each axis. At a vertex it is 0. */
export const slopeOf = (value: Float): Vec2 => typed(across(value))

/** GLSL's `fwidth`, which is 0 at a vertex. */
export const pixelWidth = (value: Float): Float => typed(width(value))

/** Between UVs from the bottom left and those of a render target, which start at the top. */
export const flip = (at: Vec2): Vec2 => vec2(at.x, at.y.oneMinus())
