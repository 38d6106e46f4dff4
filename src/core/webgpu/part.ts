import type { NodeBuilder, TextureNode } from 'three/webgpu'
import type { Stages } from '../layer.js'
import type { Float, Vec2, Vec3, Vec4 } from './types.js'

/** What the stages of one fragment pass on. A stage changes a value by putting another node in its place. */
export interface Surface {
  readonly builder: NodeBuilder
  /** The material's map and the UVs at which it is sampled, if it has one. */
  readonly map: { texture: TextureNode; uv: Vec2 } | undefined
  /** The map's sample. For the `sample` stage only. */
  texel: Vec4
  alpha: Float
  coverage: Float
  albedo: Vec3
  /** In view space, even on unlit materials. For the `color` stage only. */
  normal: Vec3
  glow: Vec3
  /** Takes the place of the material's own emission, once a `color` stage sets it. */
  emissive?: Vec3
  /** The share of the albedo that is emitted instead of lit. */
  unlit?: Float
}

/** Node code for the places in three's node materials. A fragment stage may return the mask. Equal parts run once. */
export interface NodePart<Uniforms = never> extends Stages {
  /** Moves `positionLocal`, which by now is skinned, morphed and instanced. */
  vertex?($: Uniforms, builder: NodeBuilder): void
  /** Writes varyings. Not for shadows. */
  varyings?($: Uniforms, builder: NodeBuilder): void
  sample?($: Uniforms, surface: Surface): Float | void
  coverage?($: Uniforms, surface: Surface): Float | void
  color?($: Uniforms, surface: Surface): Float | void
}
