// What the two emitters share: each function, struct and global variable is written once, when it is first needed.
import type { Stage } from './parser.js'
import { isFolded, literal, make, reference, type Expression, type Func, type Variable } from './tree.js'
import type { Scalar, Type } from './types.js'

/** A uniform that is read where three keeps it. */
export interface Binding {
  code: string
  /** For an array: the same array, with the padded type in which three stores it. */
  stored?: Variable
  /** For a sampler: the code of a built-in function that reads it. `save` names a value that is needed twice. */
  read?: (name: string, list: string[], save: (code: string) => string) => string
  /** For a sampler: its texels arrive in sRGB. */
  isEncoded?: boolean
}

export const isSampler = ({ type }: { type: Type }): boolean => type.kind === 'sampler'

/** No reserved word of either language starts like this. */
export const fieldName = (name: string): string => `field${name}`

const SPELLINGS: Record<Scalar, (lane: number) => string> = {
  float: (lane) => (Object.is(lane, -0) ? '-0.0' : lane.toExponential()),
  int: (lane) => `${lane}`,
  uint: (lane) => `${lane}u`,
  bool: (lane) => `${!!lane}`,
}

export abstract class Emitter {
  readonly bindings = new Map<Variable, Binding>()
  /** The name in the shader of a variable or a struct, or of any other key. */
  protected readonly nameOf: (key: object | string, hint: string) => string
  protected readonly stage: Stage
  readonly #defined = new Set<string>()
  readonly #waiting: (() => string)[] = []
  #definitions = ''

  constructor(nameOf: Emitter['nameOf'], stage: Stage) {
    this.nameOf = nameOf
    this.stage = stage
  }

  protected abstract type(type: Type): string
  protected abstract global(name: string, type: Type): string
  protected abstract prototype(name: string, func: Func): string
  protected abstract function(name: string, func: Func): string
  protected abstract literal(value: Expression): string
  protected abstract operation(value: Expression): string

  /** The code that has become needed since the last flush. */
  flush(): string {
    let bodies = ''
    for (let write; (write = this.#waiting.pop());) bodies += `${write()}\n`
    const code = this.#definitions + bodies
    this.#definitions = ''
    return code
  }

  protected define(name: string, write: (name: string) => string): string {
    if (this.#defined.has(name)) return name
    this.#defined.add(name)
    const code = write(name)
    this.#definitions += code && `${code}\n`
    return name
  }

  variable(variable: Variable): string {
    const name = this.nameOf(variable, variable.name)
    if (!variable.isGlobal) return name
    return this.bindings.get(variable)?.code ?? this.define(name, () => this.global(name, variable.type))
  }

  /** Each texture needs its own code to read it, so a function is written anew for each set of samplers passed to it. */
  functionName(func: Func, list: Expression[] = []): string {
    const samplers = list.filter(isSampler).map(({ variable }) => this.bindings.get(variable!)!)
    const key = [this.nameOf(func, func.name), ...samplers.map(({ code }) => code)].join()
    return this.define(this.nameOf(key, func.name), (name) => {
      this.#waiting.push(() => {
        func.parameters.filter(isSampler).forEach((parameter, at) => this.bindings.set(parameter, samplers[at]))
        return this.function(name, func)
      })
      return this.prototype(name, func)
    })
  }

  protected expression(value: Expression): string {
    const { kind, type, operands, text, variable } = value
    if (isFolded(value)) return this.literal(value)
    if (this.stage === 'vertex' && kind === 'builtIn' && /^(dFd.|fwidth)$/.test(text))
      return this.expression(make('comma', type, [operands[0], make('construct', type, [literal('float', 0)])]))
    if (this.stage === 'vertex' && kind === 'builtIn' && text === 'texture')
      return this.expression(make(kind, type, [...operands.slice(0, 2), literal('float', 0)], 'textureLod'))

    const stored = this.bindings.get((kind === 'index' ? operands[0].variable : variable)!)?.stored
    if (!stored) return this.operation(value)
    const unpad = (element: Type, position: Expression): Expression =>
      make('construct', element, [make('index', stored.type.element!, [reference(stored), position])])
    if (kind === 'index') return this.expression(unpad(type, operands[1]))
    const elements = Array.from({ length: type.length }, (_, at) => unpad(type.element!, literal('int', at)))
    return this.expression(make('construct', type, elements))
  }

  /** The numbers of a folded expression, in the spelling that GLSL and WGSL share. */
  protected numbers({ type: { scalar }, value }: Expression): string {
    return value!.map(SPELLINGS[scalar!]).join(', ')
  }
}
