// The types of a `tsl` body. The manual's "Fields" says what each field holds.
import type { Color, Texture, Vector3 } from 'three'
import type { Node, TextureNode } from 'three/webgpu'
import type { Parameters, Values } from './parameters.js'
import type { REFLECTED } from './stages.js'

type Writes<Type, Names extends string> = Record<Names, Node<Type>>
type Reads<Type, Names extends string> = Readonly<Writes<Type, Names>>

type Reflected = (typeof REFLECTED)[number]
type Finish = 'roughness' | 'metalness'
type Emitted = 'emission' | 'emissive' | 'glow'

type AtRest = Reads<'vec2', 'uv'> &
  Reads<'bool', 'hasUv'> &
  Reads<'vec3', `${'object' | 'model'}Position` | 'modelNormal'>
type Moved = AtRest & Reads<'vec3', 'position' | 'worldPosition' | 'worldNormal' | 'toEye'>
type Pixel = Moved &
  Reads<'vec2', 'screen'> &
  Reads<'vec3', 'worldTangent' | 'place' | 'albedo'> &
  Writes<'float', 'mask'>
type Shares = Reads<'float', 'aim' | 'share'>
type Shaded = Pixel & Shares & Reads<'vec3', 'viewPosition'> & Reads<'float', Finish>
type Lamp = Shaded &
  Reads<'vec3', 'toLamp' | 'lampColor'> &
  Reads<'float', 'falloff' | 'shadow' | 'shadowIntensity' | 'dotNL' | 'dotNH'>

interface Surfaces {
  vertex: Moved &
    Shares &
    Writes<'vec3', 'position' | 'normal' | 'worldOffset' | 'rotation'> &
    Reads<'mat4', 'toWorld' | 'instanceMatrix'> &
    Reads<'int', 'instanceId'> &
    Reads<'bool', 'isSprite'>
  map: Pixel & Shares & Writes<'vec4', 'texel'> & Writes<'float', 'coverage'>
  coverage: Pixel & Shares & Writes<'float', 'coverage' | 'alpha'>
  normal: Shaded & Writes<'vec3', 'worldNormal'>
  color: Shaded & Reads<'vec3', 'mapTint'> & Writes<'vec3', 'albedo' | Emitted> & Writes<'float', Finish | 'unlit'>
  shadow: Lamp & Writes<'float', 'shadow'>
  lamp: Lamp & Writes<'vec3', Reflected>
  ambient: Shaded &
    Reads<'vec3', 'ambientColor' | 'flatAmbientColor'> &
    Reads<'float', 'lampCount'> &
    Writes<'vec3', Reflected>
  light: Shaded & Reads<'vec3', Reflected | Emitted> & Reads<'float', 'unlit'> & Writes<'vec3', 'light'>
}

type NodeOf<Value> = Value extends number
  ? Node<'float'>
  : Value extends Color | Vector3
    ? Node<'vec3'>
    : Value extends Texture
      ? TextureNode & { readonly isSet: boolean }
      : Value extends string | boolean
        ? Value
        : never

/** A uniform node for each prop. A flag or a mode is its plain value. */
export type PropNodes<P extends Parameters> = { readonly [Name in keyof P]: NodeOf<NonNullable<Values<P>[Name]>> }

/** What a stage writes are variables: assign them with `=` or with `.assign`. */
export type TslStages<P extends Parameters> = {
  [Name in keyof Surfaces]?: { run(surface: Surfaces[Name], props: PropNodes<P>): void }['run']
}

export interface TslMask<P extends Parameters> {
  mask(surface: Pixel, props: PropNodes<P>): void
}
