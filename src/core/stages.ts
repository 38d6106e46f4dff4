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

/** The parts of the light that leaves a lit surface, besides its emission. */
export const REFLECTED = ['directDiffuse', 'indirectDiffuse', 'directSpecular', 'indirectSpecular'] as const

const RESPONSE = /* @__PURE__ */ ['mask'].concat(REFLECTED)

/** What each stage writes on `surface`. */
export const WRITES: Record<string, string[] | undefined> = {
  vertex: ['position', 'normal'],
  coverage: ['coverage', 'mask'],
  color: ['albedo', 'emission', 'roughness', 'metalness', 'mask'],
  lamp: RESPONSE,
  ambient: RESPONSE,
  light: ['light', 'mask'],
  mask: ['mask'],
}

/** The fields of `surface` that are there for the kit's own layers. */
export const HIDDEN = /^(objectPosition|glow|unlit|facing|glint|unevenness)$/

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
  /** Runs for each lamp. What it writes to `surface.directDiffuse` and the like replaces the material's response. */
  lamp?: string
  /** The same, once, for ambient, hemisphere, probe and environment light. */
  ambient?: string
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
  /** The place in the space that a mode called `space` names. Without one, it is `modelPosition`. */
  readonly place: Node<'vec3'>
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

/** These start at 0. A stage that writes any of them takes the place of the material's own response. */
interface ResponseSurface extends MaskSurface, Record<(typeof REFLECTED)[number], Node<'vec3'>> {
  readonly roughness: Node<'float'>
  readonly metalness: Node<'float'>
}

export interface LampSurface extends ResponseSurface {
  /** The direction to the lamp, in the world. */
  readonly toLamp: Node<'vec3'>
  /** What a matte white surface that faces the lamp gives off here, were it not in shadow. */
  readonly lampColor: Node<'vec3'>
  /** The factor by which distance and cone have changed `lampColor`. */
  readonly falloff: Node<'float'>
  /** The share of the lamp's light that cast shadows let through. */
  readonly shadow: Node<'float'>
  /** The lamp's `shadow.intensity`. */
  readonly shadowIntensity: Node<'float'>
}

export interface AmbientSurface extends ResponseSurface {
  /** What a matte white surface gives off here without the lamps. */
  readonly ambientColor: Node<'vec3'>
  /** The mean of that for a surface that faces up and one that faces down. */
  readonly flatAmbientColor: Node<'vec3'>
  readonly lampCount: Node<'float'>
}

/** @internal With the normal's cosines with the lamp and with the half vector, which need no world space. */
export type OwnLampSurface = LampSurface & Record<'facing' | 'glint', Node<'float'>>

/** @internal `unevenness` is a constant: 0 if no light can make `ambientColor` differ from the flat one, or else 1. */
export type OwnAmbientSurface = AmbientSurface & { unevenness: Node<'float'> }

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
      ? TextureNode & { readonly isSet: boolean }
      : Value

/** A uniform node for each prop. A flag or a mode is its plain value. */
export type PropNodes<P extends Parameters> = { readonly [Name in keyof P]: NodeOf<NonNullable<Values<P>[Name]>> }

/** What a stage writes are variables: assign them with `=` or with `.assign`. */
export interface TslStages<P extends Parameters, Props = PropNodes<P>> {
  vertex?(surface: VertexSurface, props: Props): void
  coverage?(surface: CoverageSurface, props: Props): void
  color?(surface: ColorSurface, props: Props): void
  lamp?(surface: LampSurface, props: Props): void
  ambient?(surface: AmbientSurface, props: Props): void
  light?(surface: LightSurface, props: Props): void
}

export interface TslMask<P extends Parameters> {
  mask(surface: MaskSurface, props: PropNodes<P>): void
}
