import { NearestFilter, Vector3, type Color, type Matrix4, type Texture, type Vector4 } from 'three'
import { renderGroup, uniform, uniformArray, uniformTexture, vec2 } from 'three/tsl'
import type { Node, TextureNode, UniformNode } from 'three/webgpu'
import type { Constants } from '../core/bake.js'
import type { Definition } from '../core/definition.js'
import { STATE, type HasParameters } from '../core/parameter-state.js'
import { isSrgbVideo, type Parameters } from '../core/parameters.js'
import { readUniform, uniformType } from '../core/uniforms.js'
import { createConstant } from './constant.js'

type Writer = (value: never) => void

/** A texture that is sampled at UVs as they are given. Without a `uvNode`, three would apply the texture's matrix. */
export const textureUniform = (texture: Texture): TextureNode =>
  Object.assign(uniformTexture(texture), { uvNode: vec2(0) })

function createUniform(type: string, first: unknown): [node: Node, write: Writer] {
  if (type === 'sampler2D') {
    const node = textureUniform(first as Texture)
    return [node, (texture: Texture) => (node.value = texture)]
  }
  if (type.startsWith('vec3[')) {
    const vectors = Array.from({ length: parseInt(type.slice(5)) }, () => new Vector3())
    const write = (list: Float32Array | (Color | Vector3)[]): void =>
      vectors.forEach((vector, index) => {
        const item = list[index] ?? vector
        if (typeof item === 'number') vector.fromArray(list as Float32Array, 3 * index)
        else if ('isColor' in item) vector.setFromColor(item)
        else vector.copy(item)
      })
    return [uniformArray(vectors, 'vec3').onObjectUpdate(() => {}), write]
  }
  // Techniques work their values out in shared scratch objects, so a uniform keeps a copy.
  const node = uniform(type as never) as unknown as Node & { value: unknown }
  if ((first as Color).isColor) return [node, (value: Color) => (node.value as Vector3).setFromColor(value)]
  if (typeof first === 'object') return [node, (value: Vector3) => (node.value as Vector3).copy(value)]
  return [node, (value: unknown) => (node.value = value)]
}

interface Entry {
  name: string
  node: Node & { value?: unknown }
  write: Writer
  isShared: boolean
}

const copyOf = (value: unknown): unknown =>
  typeof value !== 'object' || (value as Texture).isTexture
    ? value
    : ((value as Partial<Vector3>).clone?.() ?? (value as Float32Array).slice())

/** Stores a number at `last[at]`, and sets `last[0]` to 1 if that was a change. Returns the next index. */
function note(last: number[], at: number, value: number): number {
  if (last[at] !== value) last[0] = 1
  last[at] = value
  return at + 1
}

/** The uniforms that one program asks of one technique. Materials share programs, so each draw says whose values. */
export class Uniforms<Context> {
  /** A node for each name that is read. A flag or a mode is its plain value. */
  readonly nodes: never
  readonly #entries: Entry[] = []
  readonly #pasts = new WeakMap<object, { frame: number; now: unknown[]; before: unknown[] }>()
  readonly #technique: Definition<Parameters, Context>

  /** A shared uniform is uploaded once for all the draws of a pass. */
  constructor(
    technique: Definition<Parameters, Context>,
    self: HasParameters,
    context: Context,
    shares?: (name: string) => boolean,
    constants?: Constants,
  ) {
    this.#technique = technique
    const get = (nodes: Record<string, Node>, name: string): Node => {
      if (nodes[name]) return nodes[name]
      const type = uniformType(technique, name)
      const { label, parameters, values } = self[STATE]
      if (!type && name in parameters) return values[name] as Node
      if (!type)
        throw new Error(
          `${label}: its tsl reads ${name}, which is no parameter. It has ${Object.keys(parameters).join(', ')}.`,
        )
      if (constants?.[name]) return (nodes[name] = createConstant(type, constants[name]))
      const [node, write] = createUniform(type, readUniform(self, technique, name, context))
      if (parameters[name]?.kind === 'texture') Object.assign(node, { isSet: !!values[name] })
      const isShared = type !== 'sampler2D' && !!shares?.(name)
      if (isShared) (node as UniformNode<unknown, unknown>).setGroup(renderGroup)
      this.#entries.push({ name, node, write, isShared })
      return (nodes[name] = node)
    }
    this.nodes = new Proxy({}, { get }) as never
  }

  update(self: HasParameters, context: Context, withShared = true): void {
    for (const { name, write, isShared } of this.#entries)
      if (withShared || !isShared) write(readUniform(self, this.#technique, name, context) as never)
  }

  /** Like `update`, but with the values that `owner` was drawn with in the frame before. */
  lag(self: HasParameters, context: Context, owner: object, frame: number): void {
    let past = this.#pasts.get(owner)
    if (past?.frame !== frame) {
      const now = this.#entries.map(({ name }) => copyOf(readUniform(self, this.#technique, name, context)))
      this.#pasts.set(owner, (past = { frame, now, before: past?.now ?? now }))
    }
    this.#entries.forEach(({ write }, index) => write(past.before[index] as never))
  }

  /** Notes the values that aren't shared in `last`, from `at` on. Returns where they end. */
  record(last: number[], at: number): number {
    for (const { node, isShared } of this.#entries) {
      if (isShared) continue
      const value = node.value as Texture & Matrix4 & Vector4
      if (typeof value !== 'object') at = note(last, at, +value)
      else if (value.elements) for (const element of value.elements) at = note(last, at, element)
      else if (value.isTexture) at = note(last, note(last, at, value.id), value.version)
      else for (const part of value) at = note(last, at, part)
    }
    return at
  }
}

/**
 * A hash that changes when one of the textures needs other code: WebGPU reads an unfiltered one without a sampler, and
 * wraps it by hand. It is a number, and not a string, because it is worked out at each draw.
 */
export function samplingOf({ [STATE]: { parameters, values } }: HasParameters): number {
  let sum = 0
  for (const name in parameters) {
    const texture = parameters[name].kind === 'texture' && (values[name] as Texture | undefined)
    if (!texture) continue
    const unfiltered = texture.minFilter === NearestFilter && texture.magFilter === NearestFilter
    sum =
      31 * sum +
      (unfiltered ? texture.wrapS + 3 * texture.wrapT : 0) +
      9 * texture.type +
      (+('isVideoTexture' in texture) + 2 * +isSrgbVideo(texture) + 4 * +('isDepthTexture' in texture)) / 8
  }
  return sum
}
