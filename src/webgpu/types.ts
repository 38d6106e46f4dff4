import type { Node, TextureNode } from 'three/webgpu'

export type Bool = Node<'bool'>
export type Float = Node<'float'>
export type Vec2 = Node<'vec2'>
export type Vec3 = Node<'vec3'>
export type Vec4 = Node<'vec4'>
export type Mat4 = Node<'mat4'>

/** A node for each of some uniforms. */
export type UniformNodes<Uniforms> = {
  [Name in keyof Uniforms]: Uniforms[Name] extends readonly [infer Type, unknown]
    ? Type extends 'sampler2D'
      ? TextureNode
      : Node<Type>
    : never
}

/** Names the type of a node that three's declarations leave untyped. */
export const typed = <Type>(node: unknown): Node<Type> => node as Node<Type>
