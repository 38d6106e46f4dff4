import { NearestFilter, Vector3, type Color, type Texture } from 'three'
import { uniform, uniformArray, uniformTexture, vec2 } from 'three/tsl'
import type { Node, TextureNode } from 'three/webgpu'
import { readUniform, uniformType, type AnyTechnique } from '../technique.js'
import { TUNING, type Tunable } from '../tuning.js'

type Writer = (value: never) => void

/** Its samples take UVs as they are. Those of a node with no UVs of its own go through the texture's matrix. */
export const textureUniform = (texture: Texture): TextureNode =>
  Object.assign(uniformTexture(texture), { uvNode: vec2(0) })

function createUniform(type: string, first: unknown): [node: Node, write: Writer] {
  if (type === 'sampler2D') {
    const node = textureUniform(first as Texture)
    return [node, (texture: Texture) => (node.value = texture)]
  }
  if (type.startsWith('vec3[')) {
    const vectors = Array.from({ length: (first as Float32Array).length / 3 }, () => new Vector3())
    const node = uniformArray(vectors, 'vec3').onObjectUpdate(() => {})
    return [
      node,
      (numbers: Float32Array) => {
        for (let index = 0; index < vectors.length; index++) vectors[index].fromArray(numbers, 3 * index)
      },
    ]
  }
  // Techniques work their values out in shared scratch objects, so a uniform keeps a copy.
  const node = uniform(type as never) as unknown as Node & { value: unknown }
  if ((first as Color).isColor) return [node, (value: Color) => (node.value as Vector3).setFromColor(value)]
  if (typeof first === 'object') return [node, (value: Vector3) => (node.value as Vector3).copy(value)]
  return [node, (value: unknown) => (node.value = value)]
}

/** The uniforms that one program asks of one technique. Materials share programs, so each draw says whose values. */
export class Uniforms<Context> {
  /** A node for each name that is read. */
  readonly nodes: never
  readonly #writers: [name: string, write: Writer][] = []
  readonly #technique: AnyTechnique<Context>

  constructor(technique: AnyTechnique<Context>, self: Tunable, context: Context) {
    this.#technique = technique
    const get = (nodes: Record<string, Node>, name: string): Node => {
      if (nodes[name]) return nodes[name]
      const [node, write] = createUniform(uniformType(technique, name)!, readUniform(self, technique, name, context))
      this.#writers.push([name, write])
      return (nodes[name] = node)
    }
    this.nodes = new Proxy({}, { get }) as never
  }

  update(self: Tunable, context: Context): void {
    for (const writer of this.#writers) writer[1](readUniform(self, this.#technique, writer[0], context) as never)
  }
}

/**
 * A hash that changes when one of the textures needs other code: WebGPU reads an unfiltered one without a sampler, and
 * wraps it by hand. It is a number, and not a string, because it is worked out at each draw.
 */
export function samplingOf({ [TUNING]: { parameters, values } }: Tunable): number {
  let sum = 0
  for (const name in parameters) {
    const texture = parameters[name].kind === 'texture' && (values[name] as Texture | undefined)
    if (!texture) continue
    const unfiltered = texture.minFilter === NearestFilter && texture.magFilter === NearestFilter
    sum =
      31 * sum +
      (unfiltered ? texture.wrapS + 3 * texture.wrapT : 0) +
      9 * texture.type +
      +('isVideoTexture' in texture) * 0.5
  }
  return sum
}
