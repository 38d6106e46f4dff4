// The binary operators, as `#if` and constant expressions work them out. A bool is 0 or 1.

type Operator = [precedence: number, apply: (a: number, b: number) => number | boolean]

// prettier-ignore
const OPERATORS: Record<string, Operator> = {
  '||': [1, (a, b) => !!(a || b)], '^^': [2, (a, b) => a !== b], '&&': [3, (a, b) => !!(a && b)],
  '|': [4, (a, b) => a | b], '^': [5, (a, b) => a ^ b], '&': [6, (a, b) => a & b],
  '==': [7, (a, b) => a === b], '!=': [7, (a, b) => a !== b],
  '<': [8, (a, b) => a < b], '>': [8, (a, b) => a > b], '<=': [8, (a, b) => a <= b], '>=': [8, (a, b) => a >= b],
  '<<': [9, (a, b) => a << b], '>>': [9, (a, b) => (a < 0 ? a >> b : a >>> b)],
  '+': [10, (a, b) => a + b], '-': [10, (a, b) => a - b],
  '*': [11, (a, b) => a * b], '/': [11, (a, b) => a / b], '%': [11, (a, b) => a % b],
}

/** The higher, the tighter. It is 0 for a token that is no binary operator. */
export const precedenceOf = (text: string): number => OPERATORS[text]?.[0] ?? 0

export const applyBinary = (operator: string, a: number, b: number): number => +OPERATORS[operator][1](a, b)

export const applyUnary = (operator: string, a: number): number => ({ '-': -a, '!': +!a, '~': ~a })[operator] ?? a
