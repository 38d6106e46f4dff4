import { array, float, Fn, vec2, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'

type Maker = (...values: unknown[]) => Node

const makers = { float, vec2, vec3, vec4 } as unknown as Record<string, Maker>

/** WGSL refuses arithmetic on literals that divides by 0, even in a branch that never runs. A call hides the literal. */
const hiders: Record<string, Maker> = {}

/** What stands for a uniform of this GLSL type in a baked layer. */
export function createConstant(type: string, numbers: number[]): Node {
  if (type.startsWith('vec3[')) {
    const vectorAt = (_: unknown, at: number): Node => makers.vec3(...numbers.slice(3 * at, 3 * at + 3))
    return array(Array.from({ length: numbers.length / 3 }, vectorAt) as never) as Node
  }
  const layout = { name: `rn_baked_${type}`, type, inputs: [{ name: 'value', type }] }
  hiders[type] ??= Fn(([value]: Node[]) => value).setLayout(layout as never) as unknown as Maker
  return hiders[type](makers[type](...numbers))
}
