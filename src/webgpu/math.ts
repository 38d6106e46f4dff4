import { property, select } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { typed, type Bool, type Mat4, type Vec3, type Vec4 } from './types.js'

/** GLSL's `?:` without a branch, so that either side may take derivatives. */
export function pick<Type>(condition: Bool, a: Node<Type>, b: Node<Type>): Node<Type> {
  const picked = typed<'float'>(select(condition, a as never, b as never))
  return typed(picked.uniformFlow().toVar())
}

export const column = (matrix: Mat4, index: number): Vec4 => (matrix as unknown as Vec4[])[index]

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
