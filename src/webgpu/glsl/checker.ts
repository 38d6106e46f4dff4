// GLSL's rules on types. Each function makes one kind of expression, or fails with the rule that it breaks.
import { builtInNamed, signatureOf } from './built-ins.js'
import { fail, type Place } from './errors.js'
import type { Token } from './lexer.js'
import { isOutput, literal, make, type Expression, type Func } from './tree.js'
import { arrayOf, isInteger, isSame, typeNamed, vectorOf, type Type } from './types.js'

export function expectType(at: Place, value: Expression, type: Type, what: string): Expression {
  return isSame(value.type, type) ? value : fail(at, `${what} must be ${type.name}, not ${value.type.name}.`)
}

export function number(at: Token): Expression {
  const [, digits, unsigned] = /^(0x[\da-f]+|0[0-7]*|[1-9]\d*)(u?)$/i.exec(at.text) ?? []
  if (digits) {
    const value = Number(digits.replace(/^0(?=\d)/, '0o'))
    if (value >= 2 ** 32) fail(at, `${at.text} doesn't fit in 32 bits.`)
    return unsigned ? literal('uint', value) : literal('int', value | 0)
  }
  if (!/^(\d*\.\d*(e[+-]?\d+)?|\d+e[+-]?\d+)f?$/i.test(at.text)) fail(at, `${at.text} is not a number.`)
  // WGSL has no literal for infinity.
  const LARGEST_FLOAT = 3.4028234e38
  return literal('float', Math.fround(Math.min(parseFloat(at.text), LARGEST_FLOAT)))
}

export function unary(at: Token, operand: Expression): Expression {
  const { type } = operand
  const fits = { '!': type.name === 'bool', '~': isInteger(type) }[at.text] ?? (type.scalar && type.scalar !== 'bool')
  if (!fits) fail(at, `${at.text} can't be applied to ${type.name}.`)
  return make('unary', type, [operand], at.text)
}

function resultOf(operator: string, a: Type, b: Type): Type | false | undefined {
  const bool = vectorOf('bool')
  if (/^[=!]=$/.test(operator)) return isSame(a, b) && a.kind !== 'void' && a.kind !== 'sampler' && bool
  if (/^(&&|\|\||\^\^)$/.test(operator)) return a === bool && b === bool && bool
  if (/^(<<|>>)$/.test(operator)) return isInteger(a) && isInteger(b) && (b.size === 1 || a.size === b.size) && a
  if (!a.scalar || a.scalar !== b.scalar || a.scalar === 'bool') return false
  if (/^[<>]/.test(operator)) return a.size === 1 && b.size === 1 && bool
  if (/[%&|^]/.test(operator) && !isInteger(a)) return false
  if (a.size === 1 || b.size === 1) return a.size === 1 ? b : a
  if (operator !== '*' || (a.kind === 'vector' && b.kind === 'vector')) return a === b && a
  if (b.kind === 'vector') return a.length === b.length && a.element
  if (a.length !== b.element!.length) return false
  return a.kind === 'vector' ? vectorOf('float', b.length) : typeNamed(`mat${b.length}x${a.element!.length}`)
}

export function binary(at: Place, operator: string, a: Expression, b: Expression): Expression {
  const type = resultOf(operator, a.type, b.type)
  if (!type) fail(at, `${operator} can't be applied to ${a.type.name} and ${b.type.name}.`)
  return make('binary', type, [a, b], operator)
}

function write(at: Place, { kind, operands, text, variable }: Expression): void {
  if (variable?.isReadOnly) fail(at, `${variable.name} is read-only.`)
  if (kind === 'swizzle' && new Set(text).size < text.length)
    fail(at, "A swizzle that repeats a lane can't be assigned.")
  if (variable) variable.isWritten = true
  else if (kind === 'index' || kind === 'field' || kind === 'swizzle') write(at, operands[0])
  else fail(at, 'Only a variable can be assigned.')
}

export function assign(at: Token, target: Expression, value: Expression): Expression {
  const operator = at.text.slice(0, -1)
  write(at, target)
  expectType(at, operator ? binary(at, operator, target, value) : value, target.type, 'The value assigned')
  return make('assign', target.type, [target, value], operator)
}

export function increment(at: Token, target: Expression, kind: 'assign' | 'postfix'): Expression {
  const { operands, text } = assign(at, target, literal(target.type.scalar ?? 'int', 1))
  return make(kind, target.type, operands, text)
}

export function ternary(at: Place, condition: Expression, a: Expression, b: Expression): Expression {
  expectType(at, condition, vectorOf('bool'), 'A condition')
  expectType(at, b, a.type, 'The second arm of this ?:')
  if (!a.type.scalar) fail(at, `WebGL doesn't allow ?: on ${a.type.name}.`)
  return make('ternary', a.type, [condition, a, b])
}

export function comma(at: Place, a: Expression, b: Expression): Expression {
  for (const { type } of [a, b])
    if (!type.scalar && !type.fields) fail(at, `WebGL doesn't allow the comma operator on ${type.name}.`)
  return make('comma', b.type, [a, b])
}

export function index(at: Place, list: Expression, position: Expression): Expression {
  const { element, length, name } = list.type
  const [known = 0] = position.value ?? []
  if (!element) fail(at, `${name} can't be indexed.`)
  if (!isInteger(position.type) || position.type.size > 1) fail(at, `An index must be int, not ${position.type.name}.`)
  if (known < 0 || known >= length) fail(at, `The index ${known} is outside ${name}.`)
  return make('index', element, [list, position])
}

export function member(at: Token, owner: Expression): Expression {
  const { fields, kind, length, scalar, name } = owner.type
  if (fields?.has(at.text)) return make('field', fields.get(at.text)!, [owner], at.text)
  const set = ['xyzw', 'rgba', 'stpq'].find((set) => [...at.text].every((lane) => set.slice(0, length).includes(lane)))
  if (kind !== 'vector' || !set || !at.text || at.text.length > 4) fail(at, `${name} has no .${at.text}.`)
  // A swizzle of a swizzle becomes one, which WGSL can store to lane by lane. One that repeats a lane stays read-only.
  const isNested = owner.kind === 'swizzle' && new Set(owner.text).size === length
  const lanes = [...at.text].map((lane) => (isNested ? owner.text : 'xyzw')[set.indexOf(lane)]).join('')
  return make('swizzle', vectorOf(scalar!, lanes.length), isNested ? owner.operands : [owner], lanes)
}

const accepts = (types: Type[], list: { type: Type }[]): boolean =>
  types.length === list.length && types.every((type, at) => isSame(type, list[at].type))

export function construct(at: Place, type: Type, list: Expression[]): Expression {
  if (type.kind === 'array' && !type.length) type = arrayOf(type.element!, list.length)
  let fits = list.length > 0
  if (type.fields) fits &&= accepts([...type.fields.values()], list)
  else if (type.kind === 'array') fits &&= accepts(Array(type.length).fill(type.element), list)
  else if (!fits || !type.scalar || list.some((each) => !each.type.scalar)) fits = false
  else if (type.kind === 'matrix' && list.some((each) => each.type.kind === 'matrix')) fits = list.length === 1
  else {
    // The last argument may have lanes to spare, but must give at least one.
    const size = list.reduce((sum, each) => sum + each.type.size, 0)
    fits = size === 1 || (size >= type.size && size - list.at(-1)!.type.size < type.size)
  }
  return fits ? make('construct', type, list) : fail(at, `${type.name} can't be made from (${signatureOf(list)}).`)
}

export const overloadFor = (overloads: Func[], list: { type: Type }[]): Func | undefined =>
  overloads.find(({ parameters }) => accepts(parameters.map(({ type }) => type), list)) // prettier-ignore

export function call(at: Token, overloads: Func[], list: Expression[]): Expression {
  const callee = overloadFor(overloads, list)
  callee?.parameters.forEach((parameter, position) => isOutput(parameter) && write(at, list[position]))
  if (callee) return make('call', callee.type, list, '', callee)
  const builtIn = builtInNamed(at.text)
  if (!builtIn && !overloads.length) fail(at, `There is no function named ${at.text}.`)
  const { type } =
    builtIn?.get(signatureOf(list)) ?? fail(at, `${at.text} can't be called with (${signatureOf(list)}).`)
  return make('builtIn', type, list, at.text)
}
