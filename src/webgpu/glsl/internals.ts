// The members of three's node builders and nodes that the translator reads, and that three's types don't declare.
import type { Texture } from 'three'
import type { Node, NodeBuilder } from 'three/webgpu'

export type Builder = NodeBuilder & {
  shaderStage: string
  addLineFlowCode(code: string): void
  getNodeProperties(node: Node): object
  getFragCoord(): string
  getFrontFacing(): string
  /** Whether the texture is a video that the back end leaves in its own colour space. */
  needsToWorkingColorSpace(texture: Texture): boolean
  /** Only on WebGPU: whether three binds the texture without a sampler. */
  isUnfilterable(texture: Texture): boolean
  generateTextureSize(texture: Texture, name: string, level: string): string
  generateTextureLoad(texture: Texture, name: string, texel: string, level: string, layer: string, offset: null): string
}

export const writesWgsl = ({ renderer }: NodeBuilder): boolean => 'isWebGPUBackend' in renderer.backend

/** The name of a uniform, a buffer or a texture, which any function of the shader can read. */
export const nameInShader = (builder: NodeBuilder, node: Node): string => node.build(builder, 'property') as string

export const isUniform = (node: Node): boolean => 'isUniformNode' in node && !('isTextureNode' in node)
