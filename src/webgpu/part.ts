import type { Material } from 'three'
import type { LightingModel, Node, NodeBuilder, TextureNode } from 'three/webgpu'
import type { MeshDraw } from '../core/draw.js'
import type { Instance, Technique } from '../core/layer.js'
import type { FRAGMENT_STAGES, REFLECTED, Stage } from '../core/stages.js'
import type { Binding } from '../scene/binding.js'
import type { Float, Vec2, Vec3, Vec4 } from './types.js'

export type LayerOrMask = Instance<never, Technique>

/** What the renderer draws for a user's material. */
export interface StandIn {
  readonly binding: Binding
  /** It follows `draw.material`, the user's own, in all but the layers' nodes. */
  readonly material: Material
  readonly draw: MeshDraw
  /** Whether it antialiases the pixels that it cuts out of an opaque material. */
  readonly cutsOpaque: boolean
  /** Whether so many meshes share it that it has programs of its own, which upload the layers' props once a pass. */
  readonly isCrowd: boolean
}

/** One of a material's maps, and the UVs at which it is sampled. */
export interface MaterialMap {
  texture: TextureNode
  uv: Vec2
}

/** What any stage is given. A vertex stage moves `positionLocal`, which by now is skinned, morphed and instanced. */
export interface Place {
  readonly builder: NodeBuilder
  /** Whether the mesh is drawn in another material than its own: a shadow's, or a pass's. */
  readonly inShadow: boolean
  readonly side: 'vertex' | 'fragment'
  /** The product of the running layer's masks. Undefined if it has none. */
  masks: Float | undefined
  /** A node for each uniform. A flag or a mode is its plain value. */
  nodesOf(self: LayerOrMask): never
  /** Runs a stage of a `glsl` body. */
  runGlsl(self: LayerOrMask, stage: Stage | 'mask', surface: Record<string, Node>): void
}

/** What the stages of one fragment pass on. A stage changes a value by putting another node in its place. */
export interface Fragment extends Place {
  readonly map: MaterialMap | undefined
  /** The map's sample. For the `map` stage only. */
  texel: Vec4
  alpha: Float
  coverage: Float
  albedo: Vec3
  /** In view space, even on unlit materials. From the `normal` stage on. */
  viewNormal: Vec3
  glow: Vec3
  /** These take the place of the material's own, once a `color` stage sets them. */
  emissive?: Vec3
  roughness?: Float
  metalness?: Float
  /** The share of the albedo that is emitted instead of lit. */
  unlit?: Float
  /** Each layer's `surface.mask`. It is one variable, which each of the layer's stages passes on to the next. */
  readonly surfaceMasks: Map<object, Float>
  /** Called with the material's lighting model, before three builds it. */
  onLightingModel?(model: LightingModel): void
  /** For the `light` stage only. */
  light: Vec3
  /** What a buffer gets in place of a colour. */
  output: Vec4
  reflected: Record<(typeof REFLECTED)[number], Vec3>
}

export type FragmentStep = (typeof FRAGMENT_STAGES)[number]

/** Node code for the places in three's node materials. */
export type NodePart = Partial<
  Record<'varyings' | 'vertex', (at: Place) => void> & Record<FragmentStep, (at: Fragment) => void>
>

/** Where a field of `surface` is in three's node materials. */
export interface Field {
  /** Only a field that a stage reads is added to the shader. */
  read(): Node
  /** Takes back what a stage has written, given what it had read. */
  write?(value: never, before: never): void
}

export type Fields = Record<string, Field | undefined>
