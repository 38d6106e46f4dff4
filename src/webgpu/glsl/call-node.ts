// The statement of a TSL stack that runs a function of a module.
import { SRGBColorSpace } from 'three'
import { code } from 'three/tsl'
import { Node, type NodeBuilder, type TextureNode } from 'three/webgpu'
import type { Emitter } from './emitter.js'
import { isUniform, nameInShader, writesWgsl, type Builder } from './internals.js'
import { textureReader } from './textures.js'
import type { Func, Variable } from './tree.js'
import { arrayOf, typeNamed } from './types.js'

/** A global variable, and the node that gives its value. */
export interface Input {
  variable: Variable
  node: Node
  /** For a sampler: 1 while its texture is upside down. */
  flip?: Node
}

/** The code of an input that has a name of its own in GLSL. `gl_FragCoord` comes with the size of the target. */
function stageInput(builder: Builder, { variable, node }: Input): string | undefined {
  if (variable.name === 'gl_FrontFacing') return builder.getFrontFacing()
  if (variable.name !== 'gl_FragCoord') return
  const point = builder.getFragCoord().replace('.xy', '')
  return writesWgsl(builder) ? `vec4f(${point}.x, ${node.build(builder, 'vec2')}.y - ${point}.y, ${point}.zw)` : point
}

/** Lets the emitter read an input where three keeps it. Returns false if the input must be copied instead. */
function bind(builder: Builder, { bindings }: Emitter, { variable, node, flip }: Input): boolean {
  const { type, qualifier } = variable
  const held = node.getNodeType(builder)
  if (type.scalar && (qualifier !== 'uniform' || !isUniform(node) || held !== type.name || held === 'bool'))
    return false
  const code = nameInShader(builder, node)
  if (type.kind === 'array') {
    const stored = { ...variable, type: arrayOf(typeNamed(held)!, type.length) }
    bindings.set(stored, { code }).set(variable, { code, stored })
  } else if (flip) {
    const texture = (node as TextureNode).value
    const read = writesWgsl(builder)
      ? textureReader(builder, texture, code, type.name, nameInShader(builder, flip))
      : undefined
    const isEncoded = builder.needsToWorkingColorSpace(texture) && texture.colorSpace === SRGBColorSpace
    bindings.set(variable, { code, read, isEncoded })
  } else bindings.set(variable, { code })
  return true
}

export class CallNode extends Node {
  readonly #entry: Func
  readonly #inputs: Input[]
  readonly #emitterFor: (builder: Builder) => Emitter

  constructor(entry: Func, inputs: Input[], emitterFor: (builder: Builder) => Emitter) {
    super('void')
    this.#entry = entry
    this.#inputs = inputs
    this.#emitterFor = emitterFor
  }

  override setup(builder: NodeBuilder): null {
    // three sets up and updates the nodes that it finds among a node's properties.
    const nodes = this.#inputs.flatMap(({ node, flip }) => (flip && writesWgsl(builder) ? [node, flip] : [node]))
    Object.assign((builder as Builder).getNodeProperties(this), nodes)
    return null
  }

  // three generates a node only once if this method takes one parameter.
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  override generate(nodeBuilder: NodeBuilder, _output?: string | null): string {
    const builder = nodeBuilder as Builder
    const emitter = this.#emitterFor(builder)
    const copies = this.#inputs.flatMap((input) => {
      if (bind(builder, emitter, input)) return []
      const { variable, node } = input
      return `${emitter.variable(variable)} = ${stageInput(builder, input) ?? node.build(builder, variable.type.name)}`
    })
    for (const line of [...copies, `${emitter.functionName(this.#entry)}()`]) builder.addLineFlowCode(line)
    code(emitter.flush()).build(builder, 'void')
    return ''
  }
}
