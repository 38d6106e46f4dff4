// The half of the parser that reads declarations and statements.
import { expectType, overloadFor } from './checker.js'
import { fail, MAX_CHAIN, MAX_NESTING, MAX_TYPE_SIZE, type Source } from './errors.js'
import { ExpressionParser, type Meaning } from './expression-parser.js'
import { isName, tokenize, type Token } from './lexer.js'
import { preludeOf } from './prelude.js'
import { preprocess } from './preprocessor.js'
import { assignment, globalOf, isFolded, isOutput, literal, reference } from './tree.js'
import type { Expression, Func, Loop, Statement, Variable } from './tree.js'
import { isInteger, isSame, typeNamed, vectorOf, type Type } from './types.js'

export type Stage = 'vertex' | 'fragment'

const QUALIFIER = /^(const|uniform|attribute|varying|in|out|inout|flat|smooth|centroid|invariant|(high|medium|low)p)$/
const KEYWORD = /^(if|else|for|while|do|switch|case|default|break|continue|return|discard|struct|true|false|gl_.*)$/
const STAGE_INPUTS = {
  vertex: { gl_VertexID: 'int', gl_InstanceID: 'int' },
  fragment: { gl_FragCoord: 'vec4', gl_FrontFacing: 'bool' },
}

/** The prelude's entries that have been parsed. Every module shares them, and none changes them. */
const prelude = /* @__PURE__ */ new Map<string, Meaning>()

export function fromPrelude(name: string): Meaning | undefined {
  const code = !prelude.has(name) && preludeOf(name)
  if (code) {
    const meaning = parse([{ code }], 'fragment').get(name)!
    for (const overload of meaning.overloads ?? []) overload.isPrelude = true
    prelude.set(name, meaning)
  }
  return prelude.get(name)
}

/** Checks the sources, and returns their global names. */
export function parse(sources: readonly Source[], stage: Stage): Map<string, Meaning> {
  const globals = new Parser(preprocess(tokenize(sources)), stage).globals()
  const depths = new Map<Func | Variable, number>()
  const path = new Set<Func | Variable>()
  function depthOf(user: Func | Variable): number {
    if (depths.has(user)) return depths.get(user)!
    let depth = 1
    path.add(user)
    for (const [used, at] of user.uses ?? []) {
      if (path.has(used)) fail(at, `${used.name} calls itself, and GLSL has no recursion.`)
      if ('parameters' in used && !used.body) fail(at, `${used.name} is declared, but has no body.`)
      if (path.size > MAX_CHAIN || (depth = Math.max(depth, 1 + depthOf(used))) > MAX_CHAIN)
        fail(at, `Calls are chained more than ${MAX_CHAIN} deep.`)
    }
    path.delete(user)
    depths.set(user, depth)
    return depth
  }
  for (const { overloads, variable } of globals.values()) (variable ? [variable] : overloads)?.forEach(depthOf)
  return globals
}

/** A uniform holds no struct, an attribute or a varying only numbers, and any other variable no sampler. */
function canHold(qualifier: Variable['qualifier'], { kind, depth, scalar }: Type): boolean {
  if (qualifier === 'uniform') return kind !== 'void' && !depth
  return qualifier && qualifier !== 'const' ? !!scalar : kind !== 'void' && kind !== 'sampler'
}

class Parser extends ExpressionParser {
  readonly #stage: Stage
  /** The loops and switches around the statement that is being read. */
  readonly #around: string[] = []
  #function?: Func
  #hasReturned = false

  constructor(tokens: Token[], stage: Stage) {
    super(tokens)
    this.#stage = stage
    for (const [name, type] of Object.entries(STAGE_INPUTS[stage])) {
      const variable: Variable = { ...globalOf(name, typeNamed(type)!), qualifier: 'attribute', isReadOnly: true }
      this.scopes[0].set(name, { variable })
    }
  }

  protected supplied = fromPrelude

  globals(): Map<string, Meaning> {
    while (this.peek().text) if (!this.accept(';')) this.#declaration()
    return this.scopes[0]
  }

  #name(): Token {
    const { text } = this.peek()
    const isFree = isName(text) && !KEYWORD.test(text) && !QUALIFIER.test(text) && !typeNamed(text)
    return isFree ? this.next() : this.unexpected('a name')
  }

  #declare(at: Token, meaning: Meaning): void {
    if (this.scopes.at(-1)!.has(at.text)) fail(at, `${at.text} is already declared.`)
    this.scopes.at(-1)!.set(at.text, meaning)
  }

  #scoped<Result>(read: () => Result, around?: string): Result {
    this.scopes.push(new Map())
    if (around) this.#around.push(around)
    const result = read()
    if (around) this.#around.pop()
    this.scopes.pop()
    return result
  }

  /** Precision and interpolation are dropped: every float has 32 bits, and the varying's node says how it varies. */
  #qualifiers(): string[] {
    const words: string[] = []
    if (this.accept('layout')) while (this.next().text !== ')');
    while (QUALIFIER.test(this.peek().text)) words.push(this.next().text)
    return words.filter((word) => /^(const|uniform|attribute|varying|in|out|inout)$/.test(word))
  }

  #type(): Type {
    if (this.accept('struct')) return this.brackets(this.nested(() => this.#struct()))
    const [at, type] = [this.peek(), this.typeAhead()]
    if (!type && isName(at.text)) fail(at, `There is no type named ${at.text}, or it is not supported.`)
    return type ? this.next() && this.brackets(type) : this.unexpected('a type')
  }

  #struct(): Type {
    const at = this.peek().text === '{' ? undefined : this.#name()
    const fields = new Map<string, Type>()
    const struct = { kind: 'struct', name: at?.text ?? 'struct', size: 0, length: 0, depth: 1, fields } satisfies Type
    this.expect('{')
    do {
      this.#qualifiers()
      const base = this.#type()
      do {
        const [name, type] = [this.#name(), this.brackets(base)]
        if (fields.has(name.text)) fail(name, `${name.text} is already declared.`)
        if (!type.size || /void|sampler/.test(type.kind)) fail(name, `A field of ${type.name} is not supported.`)
        fields.set(name.text, type)
        struct.size += type.size
        struct.depth = Math.max(struct.depth, 1 + (type.depth ?? 0))
        if (struct.size > MAX_TYPE_SIZE || struct.depth > MAX_NESTING) fail(name, `${struct.name} is too large.`)
      } while (this.accept(','))
      this.expect(';')
    } while (!this.accept('}'))
    if (at) this.#declare(at, { struct })
    return struct
  }

  #declaration(): Statement[] {
    const isPrecision = this.accept('precision')
    const words = this.#qualifiers()
    if (isPrecision) return this.next() && this.expect(';') && []
    const base = this.#type()
    const statements: Statement[] = []
    if (this.peek(1).text === '(' && !words.length) return this.#functionDeclaration(base)
    if (this.accept(';')) return []
    do statements.push(...this.#variable(words, base))
    while (this.accept(','))
    this.expect(';')
    return statements
  }

  #variable(words: string[], base: Type): Statement[] {
    const [at, isGlobal, isVertex] = [this.#name(), !this.#function, this.#stage === 'vertex']
    const modern: Record<string, string> = isVertex ? { in: 'attribute', out: 'varying' } : { in: 'varying' }
    const qualifier = (modern[words[0]] ?? words[0]) as Variable['qualifier']
    const isInput = !!qualifier && qualifier !== 'const'
    const isReadOnly = !!qualifier && !(isVertex && qualifier === 'varying')
    const variable: Variable = { name: at.text, type: this.brackets(base), qualifier, isGlobal, isReadOnly }
    if (isGlobal) this.uses = variable.uses = new Map()
    if (!isInput && this.accept('=')) {
      const initial = this.assignment()
      const { length, element } = variable.type
      if (!length && initial.type.kind === 'array' && element === initial.type.element) variable.type = initial.type
      variable.initial = expectType(at, initial, variable.type, `The value of ${at.text}`)
    }

    if (isGlobal) this.uses = new Map()

    const { type } = variable
    if (words.length > 1 || isOutput(variable) || (isInput && !isGlobal) || !canHold(qualifier, type) || !type.size)
      fail(at, `'${[...words, type.name, at.text].join(' ')}' is not supported here.`)
    if (qualifier === 'const' && !variable.initial?.isConstant) fail(at, `The const ${at.text} needs a constant value.`)
    const twin = isInput ? this.lookUp(at.text)?.variable : undefined
    if (!twin || twin.qualifier !== qualifier || !isSame(twin.type, type)) this.#declare(at, { variable })
    return isFolded(reference(variable)) ? [] : [{ kind: 'declare', variable, initial: variable.initial }]
  }

  #parameter(): Variable {
    const [at, words, base] = [this.peek(), this.#qualifiers(), this.#type()]
    const name = isName(this.peek().text) ? this.#name() : undefined
    const type = this.brackets(base)
    const qualifier = (words.find((word) => word !== 'const') ?? 'in') as Variable['qualifier']
    const isReadOnly = words.includes('const') || type.kind === 'sampler'
    if (!(isReadOnly ? /^in$/ : /^(in|out)/).test(qualifier!) || type.kind === 'void' || !type.size)
      fail(at, `'${[...words, type.name].join(' ')}' can't be a parameter.`)
    const variable = { name: name?.text ?? '', type, qualifier, isReadOnly }
    if (name) this.#declare(name, { variable })
    return variable
  }

  #functionDeclaration(type: Type): [] {
    const at = this.#name()
    if (this.#function) fail(at, "A function can't be declared inside another.")
    if (type.kind === 'sampler' || !type.size) fail(at, `A function can't return ${type.name}.`)
    if (!this.lookUp(at.text)?.overloads) this.#declare(at, { overloads: [] })
    const overloads = this.lookUp(at.text)!.overloads!
    return this.#scoped(() => {
      const parameters = this.list(() => this.#parameter())
      const earlier = overloadFor(overloads, parameters)
      const func: Func = earlier ?? { name: at.text, type, parameters, uses: new Map() }
      if (!earlier) overloads.push(func)
      if (!isSame(func.type, type) || parameters.some((each, i) => each.qualifier !== func.parameters[i].qualifier))
        fail(at, `${at.text} doesn't match its earlier declaration.`)
      if (this.accept(';')) return []
      if (func.body) fail(at, `${at.text} already has a body.`)
      this.#function = Object.assign(func, { parameters })
      this.#hasReturned = type.kind === 'void'
      this.uses = func.uses
      func.body = this.expect('{') && this.#statementsUntil(/^}$/)
      if (!this.#hasReturned) fail(at, `${at.text} must return ${type.name}.`)
      this.#function = undefined
      this.uses = new Map()
      return this.next() && []
    })
  }

  #statementsUntil(end: RegExp): Statement[] {
    const lists: Statement[][] = []
    while (!end.test(this.peek().text)) lists.push(this.peek().text ? this.#statement() : this.unexpected("'}'"))
    return lists.flat()
  }

  #condition(): Expression {
    return expectType(this.peek(), this.expression(), vectorOf('bool'), 'A condition')
  }

  /** A block becomes its statements. The emitters give each variable a name of its own, so they need no scopes. */
  #statement(): Statement[] {
    const at = this.peek()
    const condition = (): Expression => this.between('(', () => this.#condition(), ')')
    const body = (around?: string): Statement[] => this.#scoped(() => this.#statement(), around)
    return this.nested((): Statement[] => {
      if (at.text === '{') return this.#scoped(() => this.between('{', () => this.#statementsUntil(/^}$/), '}'))
      if (this.accept('if'))
        return [{ kind: 'if', condition: condition(), body: body(), otherwise: this.accept('else') ? body() : [] }]
      if (this.accept('while')) return [{ kind: 'loop', condition: condition(), body: body('loop') }]
      if (this.accept('do'))
        return [{ kind: 'loop', body: body('loop'), condition: this.between('while', condition, ';'), testsLast: true }]
      if (this.accept('for')) return this.#scoped(() => this.#for(), 'loop')
      // A switch nests deeper in WGSL than other statements do, so it counts for more.
      if (this.accept('switch')) return this.nested(() => this.#scoped(() => this.#switch(at), 'switch'), 2)
      return /^(return|break|continue|discard)$/.test(at.text) ? [this.#jump(this.next())] : this.#simpleStatement()
    })
  }

  #simpleStatement(): Statement[] {
    const { text } = this.peek()
    if (this.accept(';')) return []
    // `float[2] a` declares, and `float[2](a, b)` constructs.
    let ahead = 1
    const isType = this.typeAhead()
    if (isType && this.peek(1).text === '[') while (!/^]?$/.test(this.peek(ahead++).text));
    const declares = isType
      ? this.peek(ahead).text !== '('
      : isName(text) && isName(this.peek(1).text) && !this.lookUp(text)
    if (text === 'else') this.unexpected('a statement')
    if (declares || text === 'struct') return this.#declaration()
    const value = this.expression()
    return this.expect(';') && [{ kind: 'expression', value }]
  }

  #for(): Statement[] {
    const start = this.expect('(') && this.#simpleStatement()
    const condition = this.peek().text === ';' ? literal('bool', 1) : this.#condition()
    const step = this.between(';', () => (this.peek().text === ')' ? undefined : this.expression()), ')')
    const loop: Loop = { kind: 'loop', condition, step, body: this.#statement() }
    const counter = start.length === 1 && start[0].kind === 'declare' ? start[0].variable : undefined
    const pairsCounterWithNumber = (part?: Expression): boolean =>
      part?.operands[0]?.variable === counter && !!part?.operands[1]?.value
    const isCounted =
      counter?.type.name === 'int' && counter.initial?.value && [condition, step].every(pairsCounterWithNumber)
    return isCounted && /^[<>]=? [-+]$/.test(`${condition.text} ${step!.text}`) && step!.kind !== 'binary'
      ? [{ ...loop, counter }]
      : [...start, loop]
  }

  #switch(at: Token): Statement[] {
    const selector = this.enclosed('(', ')')
    if (!isInteger(selector.type) || selector.type.size > 1) fail(at, `A switch needs int, not ${selector.type.name}.`)
    const [cases, hoisted, labels] = [[] as { label?: Expression; body: Statement[] }[], [] as Statement[], new Set()]
    for (this.expect('{'); !this.accept('}');) {
      const at = this.accept('default') ?? this.expect('case')
      const label = at.text === 'case' ? expectType(at, this.integer('A case'), selector.type, 'A case') : undefined
      if (labels.size === labels.add(label?.value![0]).size) fail(at, 'This switch already has this case.')
      this.expect(':')
      // Later cases can see a case's variables, so the variables are declared ahead of the switch.
      const body = this.#statementsUntil(/^(case|default|})$/).flatMap((statement) => {
        if (statement.kind !== 'declare') return statement
        const { variable, initial } = statement
        variable.isWritten = true
        hoisted.push({ kind: 'declare', variable })
        return initial ? assignment(variable, initial) : []
      })
      cases.push({ label, body })
    }
    return [...hoisted, { kind: 'switch', selector, cases }]
  }

  #jump(at: Token): Statement {
    const kind = at.text as 'return' | 'break' | 'continue' | 'discard'
    const { name, type } = this.#function!
    const value = kind === 'return' && type.kind !== 'void' ? this.expression() : undefined
    if (value) this.#hasReturned = !!expectType(at, value, type, `The result of ${name}`)
    if (kind === 'discard' && this.#stage === 'vertex') fail(at, "A vertex shader can't discard.")
    if (kind === 'break' ? !this.#around.length : kind === 'continue' && !this.#around.includes('loop'))
      fail(at, `This ${kind} is outside any loop.`)
    return this.expect(';') && { kind, value }
  }
}
