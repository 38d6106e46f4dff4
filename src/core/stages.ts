// What the author of a layer or a mask writes, for each renderer.
import type { Color, Texture, Vector3 } from 'three'
import type { Node, TextureNode } from 'three/webgpu'
import type { Parameters, Values } from './parameters.js'

/** Code for the stages that every renderer has, in the order in which they run. */
export interface Stages<Code = unknown> {
  vertex?: Code
  /** Replaces the map's sample, and may lower the coverage. Only the kit's own layers have it. */
  sample?: Code
  coverage?: Code
  color?: Code
  light?: Code
}

export const FRAGMENT_STAGES = ['sample', 'coverage', 'color', 'light'] as const

/** What each stage writes on `surface`. */
export const WRITES: Record<string, string[] | undefined> = {
  vertex: ['position', 'normal'],
  coverage: ['coverage', 'mask'],
  color: ['albedo', 'emission', 'roughness', 'metalness', 'mask'],
  light: ['light', 'mask'],
  mask: ['mask'],
}

interface GlslHeads {
  /** Functions and varyings, before the vertex shader's `main`. */
  vertexHead?: string
  /** Functions and varyings, before the fragment shader's `main`. */
  fragmentHead?: string
}

/** `$name` is a parameter, or a name that the layer declares and that no other layer can collide with. */
export interface GlslStages extends GlslHeads {
  /** Writes `surface.position` and `surface.normal`: in the mesh's own space, after skinning and morphs. */
  vertex?: string
  /** Writes `surface.coverage`, from 0 to 1. */
  coverage?: string
  /** Writes `surface.albedo`, `emission`, `roughness` and `metalness`: linear, before lighting. */
  color?: string
  /** Writes `surface.light`: linear outgoing light, before fog and tone mapping. */
  light?: string
}

/** On a layer that moves vertices, a mask without a `vertexHead` gets its `fragmentHead` there. */
export interface GlslMask extends GlslHeads {
  /** Writes `surface.mask`, from 0 to 1. */
  mask: string
}

/** What any stage reads. */
export interface SurfaceInputs {
  /** The first set of UVs. A mesh that has none gets `modelPosition.xy`. */
  readonly uv: Node<'vec2'>
  /** In the mesh's own space, after skinning and morphs. */
  readonly position: Node<'vec3'>
  /** At rest, in the layered object's space, with its height as the unit. */
  readonly modelPosition: Node<'vec3'>
  readonly worldPosition: Node<'vec3'>
  readonly worldNormal: Node<'vec3'>
  /** The direction to the camera, in the world. */
  readonly toEye: Node<'vec3'>
}

export interface VertexSurface extends SurfaceInputs {
  position: Node<'vec3'>
  normal: Node<'vec3'>
}

export interface MaskSurface extends SurfaceInputs {
  /** From the frame's bottom left corner, with its height as the unit. */
  readonly screen: Node<'vec2'>
  readonly albedo: Node<'vec3'>
  /** A mask's number, or the one that `view="mask"` shows of a layer. It starts at 1. */
  mask: Node<'float'>
}

export interface CoverageSurface extends MaskSurface {
  /** It starts at 1, and multiplies what other layers have left. */
  coverage: Node<'float'>
}

export interface ColorSurface extends MaskSurface {
  albedo: Node<'vec3'>
  emission: Node<'vec3'>
  roughness: Node<'float'>
  metalness: Node<'float'>
}

export interface LightSurface extends Readonly<Omit<ColorSurface, 'mask'>> {
  mask: Node<'float'>
  light: Node<'vec3'>
  readonly directDiffuse: Node<'vec3'>
  readonly indirectDiffuse: Node<'vec3'>
  readonly directSpecular: Node<'vec3'>
  readonly indirectSpecular: Node<'vec3'>
}

type NodeOf<Value> = Value extends number
  ? Node<'float'>
  : Value extends Color | Vector3
    ? Node<'vec3'>
    : Value extends Texture
      ? TextureNode
      : Value

/** A uniform node for each prop. A flag or a mode is its plain value. */
export type PropNodes<P extends Parameters> = { readonly [Name in keyof P]: NodeOf<NonNullable<Values<P>[Name]>> }

/** What a stage writes are variables: assign them with `=` or with `.assign`. */
export interface TslStages<P extends Parameters> {
  vertex?(surface: VertexSurface, props: PropNodes<P>): void
  coverage?(surface: CoverageSurface, props: PropNodes<P>): void
  color?(surface: ColorSurface, props: PropNodes<P>): void
  light?(surface: LightSurface, props: PropNodes<P>): void
}

export interface TslMask<P extends Parameters> {
  mask(surface: MaskSurface, props: PropNodes<P>): void
}
