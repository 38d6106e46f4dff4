// Writes functions and statements as WGSL.
import { isSampler } from './emitter.js'
import { isOutput, type Func, type Loop, type Statement } from './tree.js'
import type { Type } from './types.js'
import { WgslExpressions } from './wgsl-expressions.js'

export class WgslEmitter extends WgslExpressions {
  /** A `return` that suits the function that is being written. */
  #leave = ''
  #loops = 0

  protected global(name: string, type: Type): string {
    return `var<private> ${name}: ${this.type(type)};`
  }

  protected prototype(): string {
    return ''
  }

  protected function(name: string, { type, parameters, body }: Func): string {
    const result = type.kind === 'void' ? '' : this.type(type)
    this.lines = []
    this.literals = new Map()
    this.#leave = `return ${result && `${result}()`};`
    const list = parameters.flatMap((parameter, at) => {
      if (isSampler(parameter)) return []
      const [name, type] = [this.variable(parameter), this.type(parameter.type)]
      if (isOutput(parameter)) return `${name}: ptr<function, ${type}>`
      // WGSL's parameters are read-only.
      if (parameter.isWritten) this.lines.push(`var ${name} = p${at};`)
      return `${parameter.isWritten ? `p${at}` : name}: ${type}`
    })
    if (!this.#statements(body!) && result) this.lines.push(this.#leave)
    const literals = [...this.literals].map(([code, name]) => `let ${name} = ${code};`)
    return [`fn ${name}(${list.join(', ')}) ${result && `-> ${result} `}{`, ...literals, ...this.lines, '}'].join('\n')
  }

  /** Returns whether the statements always jump away. What follows a jump is dropped, since WGSL warns of it. */
  #statements(statements: Statement[]): boolean {
    return statements.some((statement) => this.#statement(statement))
  }

  #statement(statement: Statement): boolean | void {
    switch (statement.kind) {
      case 'expression':
        return void this.expression(statement.value)
      case 'declare': {
        const { variable, initial } = statement
        const head = `${initial && !variable.isWritten ? 'let' : 'var'} ${this.variable(variable)}: ${this.type(variable.type)}`
        return void this.lines.push(initial ? `${head} = ${this.expression(initial)};` : `${head};`)
      }
      case 'if': {
        const { condition, body, otherwise } = statement
        if (condition.value) return this.#statements(condition.value[0] ? body : otherwise)
        let jumps = 0
        this.block(`if ${this.expression(condition)}`, () => (jumps += +this.#statements(body)))
        if (otherwise.length) this.block('else', () => (jumps += +this.#statements(otherwise)))
        return jumps === 2
      }
      case 'loop':
        return this.#loop(statement)
      case 'switch': {
        // WGSL's cases don't fall through. Here every case runs from the first that matches, up to a `break`.
        const { cases } = statement
        const selector = this.save(this.expression(statement.selector))
        const fallback = cases.findIndex(({ label }) => !label)
        const first = this.save(`${fallback < 0 ? cases.length : fallback}`, 'var')
        for (const [at, { label }] of cases.entries())
          if (label) this.lines.push(`${first} = select(${first}, ${at}, ${selector} == ${this.expression(label)});`)
        const writeCases = (): void =>
          cases.forEach(({ body }, at) => this.block(`if ${first} <= ${at}`, () => this.#statements(body)))
        return this.block('switch 0', () => this.block('default', writeCases))
      }
      case 'discard':
        // WGSL runs on after a discard, so a loop that only a discard ends would never end.
        this.lines.push(`discard; ${this.#loops ? this.#leave : ''}`)
        return this.#loops > 0
      default:
        this.lines.push(`${statement.kind} ${statement.value ? this.expression(statement.value) : ''};`)
        return true
    }
  }

  #loop({ condition, body, step, testsLast, counter }: Loop): void {
    let head = 'loop'
    if (counter) {
      // Chrome adds a costly guard against running for ever to any loop but a `for` that counts with literals.
      const name = this.variable(counter)
      const [start, end, stride] = [counter.initial!.value, condition.operands[1].value, step!.operands[1].value]
      head = `for (var ${name} = ${start}; ${name} ${condition.text} ${end}; ${name} ${step!.text}= ${stride})`
    }
    this.block(head, () => {
      if (!testsLast && !counter) this.lines.push(`if !${this.expression(condition)} { break; }`)
      this.#loops++
      this.#statements(body)
      this.#loops--
      if (counter) return
      this.block('continuing', () => {
        if (step) this.expression(step)
        if (testsLast) this.lines.push(`break if !${this.expression(condition)};`)
      })
    })
  }
}
