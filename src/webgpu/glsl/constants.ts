// Works out constant expressions: WGSL needs the sizes of arrays as numbers, and indexes faster by a number.
import { applyBinary, applyUnary } from './operators.js'
import type { Type } from './types.js'

type Operation = { kind: string; type: Type; text: string; operands: { value?: number[] }[] }

const CASTS = { float: Math.fround, int: (x: number) => x | 0, uint: (x: number) => x >>> 0, bool: (x: number) => +!!x }

/** The numbers of an expression whose operands are all known. What isn't worked out here is left to the GPU. */
export function fold({ kind, type, text, operands }: Operation): number[] | undefined {
  const values = operands.map(({ value }) => value!)
  const [a, b, c] = values
  const byLane = (apply: (...lanes: number[]) => number): number[] | undefined => {
    const lanes = Array.from({ length: type.size }, (_, at) => apply(...values.map((each) => each[at] ?? each[0])))
    const isFinite = lanes.every((lane) => Number.isFinite(Math.fround(lane)))
    return isFinite ? lanes.map((lane) => CASTS[type.scalar!](lane)) : undefined
  }
  if (type.kind === 'matrix' || type.kind === 'struct') return
  if (kind === 'index') return a.slice(b[0] * type.size, (b[0] + 1) * type.size)
  if (kind === 'swizzle') return [...text].map((lane) => a['xyzw'.indexOf(lane)])
  if (kind === 'ternary') return a[0] ? b : c
  if (kind === 'unary') return byLane((x) => applyUnary(text, x))
  if (kind === 'construct') {
    const lanes = values.flat()
    if (!type.scalar) return lanes
    return Array.from({ length: type.size }, (_, at) => CASTS[type.scalar!](lanes[at] ?? lanes[0]))
  }
  if (kind === 'builtIn' && /^(abs|sign|min|max|floor|ceil|trunc|sqrt|pow|log2)$/.test(text))
    return byLane(Math[text as 'max'])
  if (kind !== 'binary') return
  if (text === '==' || text === '!=') return [+(a.every((lane, at) => lane === b[at]) === (text === '=='))]
  // The product of two integers can have more digits than a double holds.
  return byLane(text === '*' && type.scalar !== 'float' ? Math.imul : (x, y) => applyBinary(text, x, y))
}
