// The half of the parser that reads types and expressions. GLSL declares before it uses, so each is checked at once.
import { builtInNamed } from './built-ins.js'
import * as check from './checker.js'
import { fail, MAX_CHAIN, MAX_NESTING, MAX_TYPE_SIZE } from './errors.js'
import { isName, type Token } from './lexer.js'
import { precedenceOf } from './operators.js'
import { isFolded, literal, reference, type Expression, type Func, type Uses, type Variable } from './tree.js'
import { arrayOf, isInteger, typeNamed, type Type } from './types.js'

/** What a name stands for. */
export type Meaning = { variable?: Variable; struct?: Type; overloads?: Func[] }

export abstract class ExpressionParser {
  protected scopes = [new Map<string, Meaning>()]
  protected uses: Uses = new Map()
  readonly #tokens: Token[]
  #position = 0
  #nesting = 0

  constructor(tokens: Token[]) {
    this.#tokens = tokens
  }

  /** The meaning of a name that a source may use without declaring it. */
  protected abstract supplied(name: string): Meaning | undefined

  protected peek(ahead = 0): Token {
    return this.#tokens[this.#position + ahead] ?? this.#tokens.at(-1)
  }

  protected next(): Token {
    return this.peek().text ? this.#tokens[this.#position++] : fail(this.peek(), 'The GLSL ends too soon.')
  }

  protected accept(text: string): Token | undefined {
    return this.peek().text === text ? this.next() : undefined
  }

  protected expect(text: string): Token {
    return this.accept(text) ?? this.unexpected(`'${text}'`)
  }

  protected unexpected(wanted: string): never {
    // What is missing at the end of a line is reported on that line, and not on the next.
    const at = wanted === "';'" ? this.peek(-1) : this.peek()
    return fail(at, `Expected ${wanted}, but found ${this.peek().text ? `'${this.peek().text}'` : 'the end'}.`)
  }

  protected nested<Result>(read: () => Result, levels = 1): Result {
    if ((this.#nesting += levels) > MAX_NESTING) fail(this.peek(), `The code is nested more than ${MAX_NESTING} deep.`)
    const result = read()
    this.#nesting -= levels
    return result
  }

  protected between<Result>(open: string, read: () => Result, close: string): Result {
    const result = this.expect(open) && read()
    return this.expect(close) && result
  }

  protected enclosed(open: string, close: string): Expression {
    return this.between(open, () => this.expression(), close)
  }

  /** Reads `(`, items between commas, and `)`. */
  protected list<Item>(read: () => Item): Item[] {
    const items: Item[] = []
    this.expect('(')
    if (this.peek().text === 'void' && this.peek(1).text === ')') this.next()
    while (!this.accept(')')) {
      if (items.length && !this.accept(',')) this.unexpected("',' or ')'")
      items.push(read())
    }
    return items
  }

  protected lookUp(name: string): Meaning | undefined {
    return this.scopes.findLast((scope) => scope.has(name))?.get(name)
  }

  protected typeAhead(): Type | undefined {
    return typeNamed(this.peek().text) ?? this.lookUp(this.peek().text)?.struct
  }

  /** Reads the `[4]` or `[]` that may follow a type or a name. */
  protected brackets(element: Type): Type {
    const at = this.accept('[')
    if (!at) return element
    if (!element.scalar && !element.fields) fail(at, `An array of ${element.name} is not supported.`)
    if (this.accept(']')) return arrayOf(element, 0)
    const [length] = this.integer("An array's size").value!
    this.expect(']')
    if (length < 1 || length * element.size > MAX_TYPE_SIZE) fail(at, `An array holds 1 to ${MAX_TYPE_SIZE} numbers.`)
    return arrayOf(element, length)
  }

  protected integer(what: string): Expression {
    const [at, value] = [this.peek(), this.assignment()]
    const fits = value.value?.length === 1 && isInteger(value.type)
    return fits ? value : fail(at, `${what} must be a constant integer, made by plain arithmetic.`)
  }

  protected expression(): Expression {
    let left = this.assignment()
    for (let at; (at = this.accept(','));) left = this.#chained(check.comma(at, left, this.assignment()))
    return left
  }

  protected assignment(): Expression {
    return this.nested(() => {
      const [left, at] = [this.#binary(0), this.peek()]
      if (/^([-+*/%&|^]|<<|>>)?=$/.test(at.text)) return check.assign(this.next(), left, this.assignment())
      return at.text === '?' ? check.ternary(at, left, this.enclosed('?', ':'), this.assignment()) : left
    })
  }

  #chained(link: Expression): Expression {
    return link.depth > MAX_CHAIN ? fail(this.peek(-1), `An expression chains over ${MAX_CHAIN} operators.`) : link
  }

  #binary(above: number): Expression {
    let left = this.#unary()
    while (precedenceOf(this.peek().text) > above) {
      const at = this.next()
      const right = this.nested(() => this.#binary(precedenceOf(at.text)))
      left = this.#chained(check.binary(at, at.text, left, right))
    }
    return left
  }

  #unary(): Expression {
    if (!/^([-+!~]|\+\+|--)$/.test(this.peek().text)) return this.#postfix(this.#primary())
    const [at, operand] = [this.next(), this.nested(() => this.#unary())]
    return at.text.length > 1 ? check.increment(at, operand, 'assign') : check.unary(at, operand)
  }

  #postfix(value: Expression): Expression {
    for (; ; this.#chained(value)) {
      const at = this.peek()
      if (this.accept('++') || this.accept('--')) value = check.increment(at, value, 'postfix')
      else if (at.text === '[') value = check.index(at, value, this.enclosed('[', ']'))
      else if (!this.accept('.')) return value
      else if (value.type.kind !== 'array' || !this.accept('length')) value = check.member(this.next(), value)
      else value = this.expect('(') && this.expect(')') && literal('int', value.type.length)
    }
  }

  #primary(): Expression {
    const [at, type] = [this.peek(), this.typeAhead()]
    const readArguments = (): Expression[] => this.list(() => this.assignment())
    if (at.text === '(') return this.enclosed('(', ')')
    if (/^\.?\d/.test(at.text)) return check.number(this.next())
    if (!isName(at.text)) this.unexpected('a value')
    this.next()
    if (at.text === 'true' || at.text === 'false') return literal('bool', +(at.text === 'true'))
    if (type) return check.construct(at, this.brackets(type), readArguments())

    const own = this.lookUp(at.text)
    if (this.peek().text === '(') {
      if (own?.variable) fail(at, `${at.text} is a variable here, and can't be called.`)
      const supplied = builtInNamed(at.text) ? undefined : this.supplied(at.text)
      const call = check.call(at, [...(own?.overloads ?? []), ...(supplied?.overloads ?? [])], readArguments())
      if (call.callee) this.uses.set(call.callee, at)
      return call
    }
    const variable = (own ?? this.supplied(at.text))?.variable ?? fail(at, `There is no variable named ${at.text}.`)
    const value = reference(variable)
    if (variable.isGlobal && !isFolded(value)) this.uses.set(variable, at)
    return value
  }
}
