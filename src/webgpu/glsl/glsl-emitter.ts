// Writes the tree back as GLSL, for WebGPURenderer's WebGL back end.
import { Emitter, fieldName, isSampler } from './emitter.js'
import { fromPrelude } from './parser.js'
import type { Expression, Func, Statement } from './tree.js'
import type { Type } from './types.js'

export class GlslEmitter extends Emitter {
  protected type(type: Type): string {
    if (type.kind === 'array') return `${this.type(type.element!)}[${type.length}]`
    if (!type.fields) return type.name
    const fields = (): string[] => [...type.fields!].map(([name, field]) => `${this.type(field)} ${fieldName(name)};`)
    return this.define(this.nameOf(type, type.name), (name) => `struct ${name} { ${fields().join(' ')} };`)
  }

  protected global(name: string, type: Type): string {
    return `${this.type(type)} ${name};`
  }

  protected prototype(name: string, { type, parameters }: Func): string {
    const passed = parameters.filter((each) => !isSampler(each))
    const list = passed.map((each) => `${each.qualifier} ${this.type(each.type)} ${this.variable(each)}`)
    return `${this.type(type)} ${name}(${list.join(', ')});`
  }

  protected function(name: string, func: Func): string {
    return `${this.prototype(name, func).slice(0, -1)} ${this.#block(func.body!)}`
  }

  protected literal(value: Expression): string {
    return `${value.type.name}(${this.numbers(value)})`
  }

  protected operation({ kind, type, operands, text, variable, callee }: Expression): string {
    if (variable) return isSampler(variable) ? this.bindings.get(variable)!.code : this.variable(variable)
    const list = operands.filter((each) => !callee || !isSampler(each)).map((each) => this.expression(each))
    const [a, b, c] = list
    if (kind === 'unary') return `(${text}${a})`
    if (kind === 'binary') return `(${a} ${text} ${b})`
    if (kind === 'assign') return `(${a} ${text}= ${b})`
    if (kind === 'postfix') return `(${a}${text}${text})`
    if (kind === 'ternary') return `(${a} ? ${b} : ${c})`
    if (kind === 'comma') return `(${a}, ${b})`
    if (kind === 'index') return `${a}[${b}]`
    if (kind === 'field' || kind === 'swizzle') return `${a}.${kind === 'field' ? fieldName(text) : text}`
    const call = `${callee ? this.functionName(callee, operands) : text || this.type(type)}(${list.join(', ')})`
    const isEncoded = kind === 'builtIn' && type.name === 'vec4' && this.bindings.get(operands[0].variable!)?.isEncoded
    return isEncoded ? `${this.functionName(fromPrelude('sRGBTransferEOTF')!.overloads![0])}(${call})` : call
  }

  #block(statements: Statement[]): string {
    return `{\n${statements.map((statement) => `${this.#statement(statement)}\n`).join('')}}`
  }

  #statement(statement: Statement): string {
    const code = (value?: Expression): string => (value ? this.expression(value) : '')
    switch (statement.kind) {
      case 'declare': {
        const { variable, initial } = statement
        return `${this.type(variable.type)} ${this.variable(variable)}${initial ? ` = ${code(initial)}` : ''};`
      }
      case 'if':
        return `if (${code(statement.condition)}) ${this.#block(statement.body)} else ${this.#block(statement.otherwise)}`
      case 'loop': {
        const [condition, body] = [code(statement.condition), this.#block(statement.body)]
        const { counter, step, testsLast } = statement
        const start = counter ? this.#statement({ kind: 'declare', variable: counter, initial: counter.initial }) : ';'
        return testsLast ? `do ${body} while (${condition});` : `for (${start} ${condition}; ${code(step)}) ${body}`
      }
      case 'switch': {
        const cases = statement.cases.map(
          ({ label, body }) => `${label ? `case ${code(label)}` : 'default'}: ${this.#block(body)}`,
        )
        return `switch (${code(statement.selector)}) {\n${cases.join('\n')}${cases.length ? '' : 'default:'} break; }`
      }
      default:
        return `${statement.kind === 'expression' ? '' : `${statement.kind} `}${code(statement.value)};`
    }
  }
}
