import type { LightingModel, NodeBuilder, TextureNode } from 'three/webgpu'
import type { REFLECTED, Stages } from '../core/stages.js'
import type { Bool, Float, Vec2, Vec3, Vec4 } from './types.js'

/** What a vertex stage is given. It moves `positionLocal`, which by now is skinned, morphed and instanced. */
export interface Vertex {
  readonly builder: NodeBuilder
  readonly inShadow: boolean
  /** The product of the running layer's masks. Undefined if it has none. */
  masks: Float | undefined
}

/** What the stages of one fragment pass on. A stage changes a value by putting another node in its place. */
export interface Fragment extends Vertex {
  /** The material's map and the UVs at which it is sampled, if it has one. */
  readonly map: { texture: TextureNode; uv: Vec2 } | undefined
  /** The number that `view` shows of the running layer. */
  mask: Float
  /** The map's sample. For the `sample` stage only. */
  texel: Vec4
  alpha: Float
  coverage: Float
  albedo: Vec3
  /** In view space, even on unlit materials. From the `color` stage on. */
  viewNormal: Vec3
  glow: Vec3
  /** These take the place of the material's own, once a `color` stage sets them. */
  emissive?: Vec3
  roughness?: Float
  metalness?: Float
  /** The share of the albedo that is emitted instead of lit. */
  unlit?: Float
  /** Called with the material's lighting model, before three builds it. */
  onLightingModel?(model: LightingModel): void
  /** For the `light` stage only. */
  light: Vec3
  reflected: Record<(typeof REFLECTED)[number], Vec3>
}

/** Node code for the places in three's node materials. Equal parts run once. */
export interface NodePart<Uniforms = never> extends Stages {
  vertex?(vertex: Vertex, $: Uniforms): void
  /** Writes varyings. Not for shadows. */
  varyings?(vertex: Vertex, $: Uniforms): void
  /** Whether none of the material's map shows, so that it needn't be read. */
  hidesMap?($: Uniforms): Bool
  sample?(fragment: Fragment, $: Uniforms): void
  coverage?(fragment: Fragment, $: Uniforms): void
  color?(fragment: Fragment, $: Uniforms): void
  light?(fragment: Fragment, $: Uniforms): void
}

export type Stage = Exclude<keyof NodePart, 'varyings' | 'hidesMap'>

/** A number times the running layer's masks. */
export const masked = ({ masks }: Vertex, value: Float): Float => (masks ? value.mul(masks) : value)
