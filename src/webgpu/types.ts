import type { Color, Texture, Vector3 } from 'three'
import type { Node, TextureNode, UniformArrayNode } from 'three/webgpu'
import type { Parameters, Values } from '../core/parameters.js'

export type Bool = Node<'bool'>
export type Float = Node<'float'>
export type Vec2 = Node<'vec2'>
export type Vec3 = Node<'vec3'>
export type Vec4 = Node<'vec4'>
export type Mat3 = Node<'mat3'>
export type Mat4 = Node<'mat4'>
export type Vec3List = UniformArrayNode<'vec3'>

type OfGlsl<Type> = Type extends 'sampler2D' ? TextureNode : Type extends `vec3[${string}` ? Vec3List : Node<Type>

type OfValue<Value> = Value extends number
  ? Float
  : Value extends Color | Vector3
    ? Vec3
    : Value extends Texture
      ? TextureNode
      : never

/** A technique's uniforms as nodes: the derived ones, and one for each other parameter that has one. */
export type UniformNodes<P extends Parameters, Derived> = {
  [Name in keyof Derived]: Derived[Name] extends readonly [infer Type, unknown] ? OfGlsl<Type> : never
} & { [Name in Exclude<keyof P, keyof Derived>]: OfValue<Values<P>[Name]> }

export type UniformsOf<Technique extends { parameters: Parameters; uniforms: object }> = UniformNodes<
  Technique['parameters'],
  Technique['uniforms']
>

/** Names the type of a node that three's declarations leave untyped. */
export const typed = <Type>(node: unknown): Node<Type> => node as Node<Type>
