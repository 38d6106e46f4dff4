// What the kit needs to know of a texture prop.
import { DataTexture, type Matrix3, type Texture } from 'three'
import type { Uniforms } from './definition.js'
import { revision } from './parameter-state.js'
import { layoutOf, type Parameters } from './parameters.js'

/** A texture's `offset`, `repeat` and `rotation`, as three applies them to a material's maps. */
export function transformOf(texture: Texture): Matrix3 {
  if (texture.matrixAutoUpdate) texture.updateMatrix()
  return texture.matrix
}

let white: Texture | undefined

export const orWhite = (texture: unknown): Texture =>
  (texture as Texture | undefined) ??
  (white ??= Object.assign(new DataTexture(Uint8Array.of(255, 255, 255, 255)), { needsUpdate: true }))

const layouts = /* @__PURE__ */ new WeakMap<Texture, string>()

/** three sends no event when a texture's `channel` changes, so each draw checks for that. */
function watchLayout(texture: Texture): Texture {
  const [before, now] = [layouts.get(texture), layoutOf(texture)]
  if (before !== now) layouts.set(texture, now)
  if (before && before !== now) revision.count++
  return texture
}

export const texturesIn = (parameters: Parameters): string[] =>
  Object.keys(parameters).filter((name) => parameters[name].kind === 'texture')

/** For each texture prop, the sampler and `$name.transform`. */
export function textureUniforms(parameters: Parameters): Uniforms<Parameters, unknown> {
  const uniforms: Uniforms<Parameters, unknown> = {}
  for (const name of texturesIn(parameters)) {
    uniforms[name] = ['sampler2D', (props) => watchLayout(orWhite(props[name]))]
    uniforms[`rnTransform${name}`] = ['mat3', (props) => transformOf(orWhite(props[name]))]
  }
  return uniforms
}
