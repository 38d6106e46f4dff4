// Runs GLSL inside TSL, on both of WebGPURenderer's back ends.
//
// lexer → preprocessor → parser, which has the checker type each expression → the emitter of the back end
import { expression, instanceIndex, nodeObject, property, screenSize, uniform, vertexIndex } from 'three/tsl'
import type { Node, TextureNode } from 'three/webgpu'
import { CallNode, type Input } from './call-node.js'
import type { Emitter } from './emitter.js'
import type { Source } from './errors.js'
import { GlslEmitter } from './glsl-emitter.js'
import { writesWgsl, type Builder } from './internals.js'
import { parse } from './parser.js'
import { isUpsideDown } from './textures.js'
import { assignment, globalOf, isOutput, literal, make, reference } from './tree.js'
import type { Func, Statement, Variable } from './tree.js'
import { typeNamed } from './types.js'
import { WgslEmitter } from './wgsl-emitter.js'

export { GlslError, type Source } from './errors.js'

export interface Declaration {
  qualifier: 'uniform' | 'attribute' | 'varying'
  /** As in GLSL: `vec3`, `vec3[16]`, `sampler2D`. */
  type: string
  name: string
}

export interface ModuleOptions {
  stage: 'vertex' | 'fragment'
  /** Read as one text, in order, with a line break between: a function may open in one source and close in another. */
  sources: readonly Source[]
  /** Starts every global name in the output, so that several modules can be in one shader. */
  prefix: string
  /** The node for a uniform, attribute or varying that a called function reaches. Asked at most once for each. */
  resolve(declaration: Declaration): Node
}

/** The functions and globals that `user` needs, directly or not. Each comes after all that it needs. */
function reach(user: Func | Variable, reached = new Set<Func | Variable>()): Set<Func | Variable> {
  for (const used of user.uses?.keys() ?? []) if (!reached.has(used)) reach(used, reached)
  return reached.add(user)
}

export class GlslModule {
  readonly #options: ModuleOptions
  readonly #globals: ReturnType<typeof parse>
  readonly #names = new Map<object | string, string>()
  readonly #inputs = new Map<Variable, Input>()
  readonly #initialisers = new Map<Variable, Statement>()
  readonly #emitters = new WeakMap<Builder, Record<string, Emitter>>()

  /** Parses and checks at once, so that a GlslError is thrown here and not in three's build, which only logs it. */
  constructor(options: ModuleOptions) {
    this.#options = options
    this.#globals = parse(options.sources, options.stage)
  }

  /**
   * Runs a function now, in order with the other statements of the current TSL stack. Its `out` and `inout` arguments
   * are TSL variables, and are assigned. Returns a variable with the result, or undefined if the function is void.
   */
  call(name: string, ...args: Node[]): Node | undefined {
    const overloads = this.#globals.get(name)?.overloads ?? []
    const [func, other] = overloads.filter((each) => each.body && each.parameters.length === args.length)
    if (!func || other || [func, ...func.parameters].some(({ type }) => !type.scalar && type.kind !== 'void'))
      throw new Error(`The GLSL needs exactly one function ${name} of ${args.length} scalars, vectors or matrices.`)

    // Arguments and results pass through global variables, so the call is one line in either language.
    const slots = func.parameters.map(({ name, type }) => globalOf(name, type))
    const result = func.type.scalar && globalOf('result', func.type)
    const call = make('call', func.type, slots.map(reference), '', func)
    const reached = [...reach(func)].filter((each): each is Variable => 'isGlobal' in each)
    const body = reached.filter(({ initial }) => initial).map((variable) => this.#initialiser(variable))
    body.push(result ? assignment(result, call) : { kind: 'expression', value: call })
    const entry: Func = { name: 'call', type: typeNamed('void')!, parameters: [], body, uses: new Map() }

    const inputs = reached
      .filter(({ qualifier }) => qualifier && qualifier !== 'const')
      .map((each) => this.#input(each))
    const passed = slots.map((variable, at) => ({ variable, node: nodeObject(args[at]) as Node }))
    const outputs = [
      ...inputs.filter(({ variable }) => !variable.isReadOnly),
      ...passed.filter((_, at) => isOutput(func.parameters[at])),
    ]
    const returned = result && { variable: result, node: property(result.type.name as 'float') }
    new CallNode(entry, [...inputs, ...passed], (builder) => this.#emitterFor(builder)).toStack()
    for (const { variable, node } of returned ? [...outputs, returned] : outputs)
      (node as Node<'float'>).assign(expression(this.#nameOf(variable, variable.name), variable.type.name) as never)
    return returned?.node
  }

  /** GLSL reserves names with two underscores in a row, and WGSL many plain words. */
  readonly #nameOf = (key: object | string, hint: string): string => {
    if (!this.#names.has(key))
      this.#names.set(key, `${this.#options.prefix}_${hint.slice(0, 64)}_${this.#names.size}`.replace(/_+/g, '_'))
    return this.#names.get(key)!
  }

  #emitterFor(builder: Builder): Emitter {
    const byStage = this.#emitters.get(builder) ?? {}
    this.#emitters.set(builder, byStage)
    const Class = writesWgsl(builder) ? WgslEmitter : GlslEmitter
    return (byStage[builder.shaderStage] ??= new Class(this.#nameOf, this.#options.stage))
  }

  /** Sets a global's initial value. One that is written is set once, by a flag: any call may be the first to run. */
  #initialiser(variable: Variable): Statement {
    const set = assignment(variable, variable.initial!)
    if (!variable.isWritten) return set
    if (!this.#initialisers.has(variable)) {
      const isSet = globalOf('isSet', typeNamed('bool')!)
      const otherwise = [set, assignment(isSet, literal('bool', 1))]
      this.#initialisers.set(variable, { kind: 'if', condition: reference(isSet), body: [], otherwise })
    }
    return this.#initialisers.get(variable)!
  }

  #input(variable: Variable): Input {
    if (this.#inputs.has(variable)) return this.#inputs.get(variable)!
    const { name, type, qualifier } = variable
    const node: Node = name.startsWith('gl_')
      ? ({ gl_VertexID: vertexIndex, gl_InstanceID: instanceIndex }[name] ?? screenSize)
      : this.#options.resolve({ qualifier: qualifier as Declaration['qualifier'], type: type.name, name })
    // The texture may be swapped for a render target's at any draw.
    const flip =
      type.kind === 'sampler' ? uniform(0).onObjectUpdate(() => +isUpsideDown((node as TextureNode).value)) : undefined
    return this.#inputs.set(variable, { variable, node, flip }).get(variable)!
  }
}
