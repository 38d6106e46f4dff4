// The typed tree that the parser makes and the emitters read.
import { fold } from './constants.js'
import type { Place } from './errors.js'
import { isScalarOrVector, vectorOf, type Scalar, type Type } from './types.js'

/** The functions and global variables that a function or an initialiser names, and where. */
export type Uses = Map<Variable | Func, Place>

export interface Variable {
  name: string
  type: Type
  /** `in`, `out` and `inout` are for parameters. */
  qualifier?: 'const' | 'uniform' | 'attribute' | 'varying' | 'in' | 'out' | 'inout'
  isGlobal?: boolean
  isReadOnly?: boolean
  isWritten?: boolean
  initial?: Expression
  uses?: Uses
}

export interface Func {
  name: string
  type: Type
  parameters: Variable[]
  /** A prototype has none. */
  body?: Statement[]
  uses: Uses
  isPrelude?: boolean
}

export interface Expression {
  // prettier-ignore
  kind: 'literal' | 'variable' | 'unary' | 'binary' | 'assign' | 'postfix' | 'ternary' | 'comma' | 'index' | 'field'
    | 'swizzle' | 'construct' | 'builtIn' | 'call'
  type: Type
  operands: Expression[]
  /** The operator (`+` for `+=` and `++`), the field, the lanes in `xyzw`, or the name of the built-in function. */
  text: string
  variable?: Variable
  callee?: Func
  /** Whether GLSL counts it as a constant expression. */
  isConstant: boolean
  /** Its numbers, if they are known before the shader runs. */
  value?: number[]
  /** It may write to a variable or discard, so it must run once and in order. */
  hasEffects: boolean
  readsTexture: boolean
  depth: number
}

export interface Loop {
  kind: 'loop'
  condition: Expression
  body: Statement[]
  step?: Expression
  testsLast?: boolean
  /** The `i` of a loop like `for (int i = 0; i < 8; i++)`, whose start, end and stride are all constants. */
  counter?: Variable
}

export type Statement =
  | { kind: 'declare'; variable: Variable; initial?: Expression }
  | { kind: 'expression'; value: Expression }
  | { kind: 'if'; condition: Expression; body: Statement[]; otherwise: Statement[] }
  | Loop
  | { kind: 'switch'; selector: Expression; cases: { label?: Expression; body: Statement[] }[] }
  | { kind: 'return' | 'break' | 'continue' | 'discard'; value?: Expression }

export const globalOf = (name: string, type: Type): Variable => ({ name, type, isGlobal: true })

export const isOutput = ({ qualifier }: Variable): boolean => qualifier === 'out' || qualifier === 'inout'

/** An expression that the emitters write as its numbers. */
export const isFolded = ({ value, type }: Expression): boolean => !!value && isScalarOrVector(type)

export function make(
  kind: Expression['kind'],
  type: Type,
  operands: Expression[],
  text = '',
  callee?: Func,
): Expression {
  const writes = kind === 'assign' || kind === 'postfix' || callee?.parameters.some(isOutput)
  const hasEffects = writes || (!!callee && !callee.isPrelude) || operands.some((each) => each.hasEffects)
  const readsTexture = type.kind === 'sampler' || operands.some((each) => each.readsTexture)
  const isConstant = !hasEffects && operands.every((each) => each.isConstant)
  const depth = 1 + operands.reduce((deepest, each) => Math.max(deepest, each.depth), 0)
  const expression: Expression = { kind, type, operands, text, callee, isConstant, hasEffects, readsTexture, depth }
  if (operands.length && operands.every((each) => each.value)) expression.value = fold(expression)
  return expression
}

export const literal = (scalar: Scalar, value: number): Expression =>
  Object.assign(make('literal', vectorOf(scalar), []), { value: [value] })

export function reference(variable: Variable): Expression {
  const isConstant = variable.qualifier === 'const'
  const value = isConstant ? variable.initial!.value : undefined
  return Object.assign(make('variable', variable.type, []), { variable, isConstant, value })
}

export function assignment(variable: Variable, value: Expression): Statement {
  return { kind: 'expression', value: make('assign', variable.type, [reference(variable), value]) }
}
