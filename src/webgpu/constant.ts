import { array, float, Fn, vec2, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Vec3 } from './types.js'

type Maker = (...values: unknown[]) => Node

const makers = { float, vec2, vec3, vec4 } as unknown as Record<string, Maker>

/** WGSL refuses arithmetic on literals that divides by 0, even in a branch that never runs. A call hides them from it. */
const hiders: Record<string, Maker> = {}

/** The items of an array, if it is a constant. Indexing one copies all of it for each pixel. */
export const itemsOf = (list: object): Vec3[] | undefined => (list as { vectors?: Vec3[] }).vectors

/** What stands for a uniform of this GLSL type in a baked layer. */
export function createConstant(type: string, numbers: number[]): Node {
  if (type.startsWith('vec3[')) {
    const vectors = Array.from({ length: numbers.length / 3 }, (_, at) =>
      makers.vec3(...numbers.slice(3 * at, 3 * at + 3)),
    )
    return Object.assign(array(vectors as never) as Node, { vectors })
  }
  const layout = { name: `rn_baked_${type}`, type, inputs: [{ name: 'value', type }] }
  hiders[type] ??= Fn(([value]: Node[]) => value).setLayout(layout as never) as unknown as Maker
  return hiders[type](makers[type](...numbers))
}
