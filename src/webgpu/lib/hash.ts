import { Fn, uint, uvec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Vec4 } from '../types.js'

/** What a step along x, y and z adds to an index. */
export const GRID_STEPS = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d]

/** A number for each point of an integer grid. */
export function gridIndex(point: Node<'ivec3'>): Node<'uint'> {
  const { x, y, z } = uvec3(point.toVar()).toVar()
  return [x, y, z].map((along, axis) => along.mul(uint(GRID_STEPS[axis]))).reduce((sum, term) => sum.add(term))
}

/** Four unrelated numbers from 0 to 1 for such an index. They are the same on every GPU. */
export const gridScatter = /* @__PURE__ */ Fn(
  ([index]: [Node<'uint'>]) => {
    const bits = index.toVar()
    bits.assign(bits.bitXor(bits.shiftRight(uint(16))).mul(uint(0x7feb352d)))
    bits.assign(bits.bitXor(bits.shiftRight(uint(15))).mul(uint(0x846ca68b)))
    // The four bytes of `bits ^ (bits >> 16)`. A mask is cheaper than a shift in software.
    const high = bits.shiftRight(uint(16)).toVar()
    const halves = [bits.bitXor(high).toVar(), high]
    const [r, g, b, a] = halves.flatMap((half) =>
      [1, 256].map((unit) =>
        half
          .bitAnd(uint(255 * unit))
          .toInt()
          .toFloat()
          .mul(1 / (255 * unit)),
      ),
    )
    return vec4(r, g, b, a)
  },
  { index: 'uint', return: 'vec4' },
) as unknown as (index: Node<'uint'>) => Vec4

export const gridHash = (point: Node<'ivec3'>): Vec4 => gridScatter(gridIndex(point))
