import { Fn, uint, uvec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Vec4 } from '../types.js'

/** Four unrelated numbers from 0 to 1 for a point of an integer grid. They are the same on every GPU. */
export const gridHash = /* @__PURE__ */ Fn(
  ([point]: [Node<'ivec3'>]) => {
    const { x, y, z } = uvec3(point).toVar()
    const bits = x
      .mul(uint(0x9e3779b1))
      .add(y.mul(uint(0x85ebca77)))
      .add(z.mul(uint(0xc2b2ae3d)))
      .toVar()
    bits.assign(bits.bitXor(bits.shiftRight(uint(16))).mul(uint(0x7feb352d)))
    bits.assign(bits.bitXor(bits.shiftRight(uint(15))).mul(uint(0x846ca68b)))
    bits.assign(bits.bitXor(bits.shiftRight(uint(16))))
    const [r, g, b, a] = [0, 8, 16, 24].map((shift) => bits.shiftRight(uint(shift)).bitAnd(uint(255)).toInt().toFloat())
    return vec4(r, g, b, a).div(255)
  },
  { point: 'ivec3', return: 'vec4' },
) as unknown as (point: Node<'ivec3'>) => Vec4
