// Writes expressions as WGSL. WGSL assigns only in statements, so an expression may add lines ahead of its own code.
import { builtInNamed, signatureOf } from './built-ins.js'
import { Emitter, fieldName, isSampler } from './emitter.js'
import { isOutput, type Expression } from './tree.js'
import { isScalarOrVector, vectorOf, type Type } from './types.js'

const SCALARS = { float: 'f32', int: 'i32', uint: 'u32', bool: 'bool' }
/** WGSL's parser gives up on brackets that nest deeply, so a value is named at every so many levels. */
const DEEPEST_BRACKETS = 8

type Value = { code: string; type: Type }

const range = (length: number): number[] => Array.from({ length }, (_, at) => at)

export abstract class WgslExpressions extends Emitter {
  /** The lines of the function that is being written. */
  protected lines: string[] = []
  /** Names for its literals. WGSL refuses a constant `1.0 / 0.0` even in dead code, but doesn't look inside a `let`. */
  protected literals = new Map<string, string>()
  #temporaries = 0

  protected type(type: Type): string {
    const { kind, length, element } = type
    if (kind === 'scalar') return SCALARS[type.scalar!]
    if (kind === 'vector') return `vec${length}<${this.type(element!)}>`
    if (kind === 'matrix') return `mat${length}x${element!.length}f`
    if (kind === 'array') return `array<${this.type(element!)}, ${length}>`
    const fields = (): string[] => [...type.fields!].map(([name, field]) => `${fieldName(name)}: ${this.type(field)}`)
    return this.define(this.nameOf(type, type.name), (name) => `struct ${name} { ${fields().join(', ')} }`)
  }

  protected literal(value: Expression): string {
    const code = `${this.type(value.type)}(${this.numbers(value)})`
    if (!this.literals.has(code)) this.literals.set(code, `k${this.literals.size}`)
    return this.literals.get(code)!
  }

  /** Works a value out now, and returns its name. */
  protected save(code: string, keyword = 'let'): string {
    if (keyword === 'let' && /^k\d+$/.test(code)) return code
    const name = `t${this.#temporaries++}`
    this.lines.push(`${keyword} ${name} = ${code};`)
    return name
  }

  protected block(head: string, write: () => void): void {
    this.lines.push(`${head} {`)
    write()
    this.lines.push('}')
  }

  protected operation(value: Expression): string {
    const code = this.#operation(value)
    return value.depth % DEEPEST_BRACKETS || !code ? code : this.save(code)
  }

  /** An operand is saved if a later one could change it. */
  #values(operands: Expression[]): Value[] {
    const last = operands.findLastIndex(({ hasEffects }) => hasEffects)
    return operands.map((operand, at) => {
      const code = this.expression(operand)
      return { code: at < last ? this.save(code) : code, type: operand.type }
    })
  }

  #saved = ({ code, type }: Value): Value => ({ code: this.save(code), type })

  #operation(value: Expression): string {
    const { kind, type, operands, text, variable } = value
    const [first, second] = operands
    if (variable) return isOutput(variable) ? `(*${this.variable(variable)})` : this.variable(variable)
    if (kind === 'assign' || kind === 'postfix') return this.#assign(value)
    if (kind === 'call') return this.#call(value)
    if (kind === 'builtIn') return this.#builtIn(value)
    if (kind === 'comma') return [this.expression(first), this.expression(second)][1]
    if (kind === 'index' && second.value) return `${this.expression(first)}[${second.value}]`
    const mayBranch = kind === 'ternary' || text === '&&' || text === '||'
    const isCostly = operands.some((each, at) => at > 0 && (each.hasEffects || each.readsTexture))
    if (mayBranch && (isCostly || !isScalarOrVector(type))) return this.#branch(value)

    const values = this.#values(operands)
    const [a, b, c] = values
    if (kind === 'ternary') return `select(${c.code}, ${b.code}, ${a.code})`
    if (kind === 'index') return `${a.code}[${b.code}]`
    if (kind === 'construct') return this.#construct(type, values)
    if (kind === 'binary') return this.#binary(text, type, a, b)
    if (kind !== 'unary') return `${a.code}.${kind === 'field' ? fieldName(text) : text}`
    if (text === '-' && type.kind === 'matrix') return `(${a.code} * -1.0)`
    if (text === '-' && type.scalar === 'uint') return `(0u - ${a.code})`
    return text === '+' ? a.code : `(${text}${a.code})`
  }

  /** `?:`, `&&` or `||`, where what isn't chosen must not run. */
  #branch({ type, operands: [condition, a, b], text }: Expression): string {
    const test = this.expression(condition)
    const result = this.save(b ? `${this.type(type)}()` : test, 'var')
    const choose = (arm: Expression) => () => this.lines.push(`${result} = ${this.expression(arm)};`)
    this.block(`if ${b ? test : text === '&&' ? result : `!${result}`}`, choose(a))
    if (b) this.block('else', choose(b))
    return result
  }

  /** Works out the indexes in a target, once. Returns the code that reads it, and a function that stores to it. */
  #target(target: Expression): [code: string, store: (code: string) => void] {
    const { kind, operands, text } = target
    const [owner, position] = operands
    let code = kind === 'variable' ? this.#operation(target) : ''
    if (kind === 'index') {
      const isSwizzled = owner.kind === 'swizzle'
      const [list] = this.#target(isSwizzled ? owner.operands[0] : owner)
      const at = position.value ?? this.save(this.expression(position))
      code = `${list}[${isSwizzled ? `array(${[...owner.text].map((lane) => 'xyzw'.indexOf(lane))})[${at}]` : at}]`
    } else if (owner) code = `${this.#target(owner)[0]}.${kind === 'field' ? fieldName(text) : text}`
    if (kind !== 'swizzle' || text.length === 1) return [code, (value) => this.lines.push(`${code} = ${value};`)]
    const vector = code.slice(0, -text.length)
    return [code, (value) => [...text].forEach((lane, at) => this.lines.push(`${vector}${lane} = ${value}[${at}];`))]
  }

  #assign({ kind, type, operands: [target, source], text }: Expression): string {
    const [current, store] = this.#target(target)
    const value = { code: this.expression(source), type: source.type }
    const before = kind === 'postfix' ? this.save(current) : current
    const after = this.save(text ? this.#binary(text, type, { code: before, type }, value) : value.code)
    store(after)
    return kind === 'postfix' ? before : after
  }

  /** An `out` argument is copied in and out, as in GLSL: WGSL can't point at a lane, or twice at one variable. */
  #call({ type, operands, callee, hasEffects }: Expression): string {
    const last = operands.findLastIndex((operand) => operand.hasEffects)
    const copies: (() => void)[] = []
    const list = operands.flatMap((operand, at) => {
      const parameter = callee!.parameters[at]
      if (isSampler(operand)) return []
      if (!isOutput(parameter)) return at < last ? this.save(this.expression(operand)) : this.expression(operand)
      const [current, store] = this.#target(operand)
      const copy = this.save(current, 'var')
      copies.push(() => store(copy))
      return `&${copy}`
    })
    let code = `${this.functionName(callee!, operands)}(${list.join(', ')})`
    if (type.kind === 'void') this.lines.push(`${code};`)
    else if (hasEffects) code = this.save(code)
    for (const copy of copies) copy()
    return type.kind === 'void' ? '' : code
  }

  #builtIn({ type, operands, text }: Expression): string {
    const values = this.#values(operands.filter((operand) => !isSampler(operand)))
    let list = values.map(({ code }) => code)
    if (isSampler(operands[0]))
      return this.bindings.get(operands[0].variable!)!.read!(text, list, (code) => this.save(code))
    if (text === 'matrixCompMult' || text === 'outerProduct') {
      const [a, b] = list.map((code) => this.save(code))
      return `${this.type(type)}(${range(type.length).map((at) => `${a}${text === 'outerProduct' ? '' : `[${at}]`} * ${b}[${at}]`)})`
    }
    const { wgsl } = builtInNamed(text)!.get(signatureOf(operands))!
    if (!wgsl) return `${text}(${list.join(', ')})`
    if (/(\$\d).*\1/.test(wgsl)) list = list.map((code) => this.save(code))
    return wgsl.replace(/\$(.)/g, (_, key) => list[key] ?? this.type(key === 'T' ? type : vectorOf('uint', type.size)))
  }

  #convert({ code, type }: Value, to: Type): string {
    return type === to ? code : `${this.type(to)}(${code})`
  }

  #binary(operator: string, type: Type, a: Value, b: Value): string {
    if (operator === '==' || operator === '!=')
      return `(${operator === '!=' ? '!' : ''}${this.#equal(a.type, a.code, b.code)})`
    if (operator === '<<' || operator === '>>') {
      const count = { code: this.#convert(b, vectorOf('uint', b.type.size)), type: vectorOf('uint', b.type.size) }
      return `(${a.code} ${operator} ${this.#convert(count, vectorOf('uint', type.size))})`
    }
    // With no effects to skip, `&` and `|` do for `&&` and `||`, and need no branch.
    if (/^[&|^]/.test(operator))
      return `(${this.#convert(a, type)} ${operator === '^^' ? '!=' : operator[0]} ${this.#convert(b, type)})`
    if (type.kind !== 'matrix' || operator === '*') return `(${a.code} ${operator} ${b.code})`
    const sides = [a, b].map(this.#saved)
    const column = (at: number): string =>
      sides.map((side) => side.code + (side.type.size > 1 ? `[${at}]` : '')).join(` ${operator} `)
    return `${this.type(type)}(${range(type.length).map(column)})`
  }

  #equal(type: Type, a: string, b: string): string {
    if (isScalarOrVector(type)) return `all(${a} == ${b})`
    const name = this.type(type)
    const compare = this.define(this.nameOf(name, 'equal'), (compare) => {
      const parts = type.fields
        ? [...type.fields].map(([field, part]) => [`.${fieldName(field)}`, part] as const)
        : range(type.length).map((at) => [`[${at}]`, type.element!] as const)
      const tests = parts.map(([path, part]) => `same &= ${this.#equal(part, `a${path}`, `b${path}`)};`)
      return `fn ${compare}(a: ${name}, b: ${name}) -> bool { var same = true; ${tests.join(' ')} return same; }`
    })
    return `${compare}(${a}, ${b})`
  }

  #lanes({ code, type }: Value): Value[] {
    if (!type.element) return [{ code, type }]
    return range(type.length).flatMap((at) => this.#lanes({ code: `${code}[${at}]`, type: type.element! }))
  }

  #construct(type: Type, values: Value[]): string {
    const [first] = values
    const join = (list: string[]): string => `${this.type(type)}(${list.join(', ')})`
    const cast = (value: Value): string => this.#convert(value, vectorOf(type.scalar!, value.type.size))
    if (!type.scalar) return join(values.map(({ code }) => code))
    const size = values.reduce((sum, value) => sum + value.type.size, 0)
    const isFlat = values.every((value) => isScalarOrVector(value.type))
    const isWhole = type.kind === 'matrix' ? values.every((value) => value.type === type.element) : isFlat
    if (isWhole && (size === 1 || size === type.size)) return join(values.map(cast))

    const lanes = values.flatMap((value) => this.#lanes(this.#saved(value))).map(cast)
    if (type.kind !== 'matrix' || (isFlat && size > 1)) return join(lanes.slice(0, type.size))
    // A scalar fills the diagonal. Another matrix fills the corner of an identity matrix.
    const [rows, firstRows] = [type.element!.length, first.type.element?.length ?? 0]
    const lane = (column: number, row: number): string =>
      (row < firstRows && lanes[column * firstRows + row]) || (column !== row ? '0' : size > 1 ? '1' : lanes[0])
    return join(range(type.size).map((at) => lane(Math.floor(at / rows), at % rows)))
  }
}
