import { Material, type Texture } from 'three'
import { descriptorOf } from '../scene/intercept.js'
import { idOf } from '../scene/internals.js'

type Fields = Record<string, unknown>

/** The part of a value that can change a shader. For a number: whether it is zero, or which of three's constants. */
function traitOf(value: unknown): unknown {
  const { isTexture, mapping, channel, minFilter, magFilter, wrapS, wrapT } = (value ?? {}) as Texture
  if (isTexture) return [mapping, channel, minFilter, magFilter, wrapS, wrapT]
  return typeof value === 'object' ? !!value : typeof value === 'number' ? Math.ceil(Math.abs(value)) : value
}

/** three keys a program on a material's own properties, and would miss those that a follower inherits. */
function traitsOf(material: Material): unknown[] {
  const values = Object.entries(material)
    .filter(([name]) => !/^(uuid|name|version|opacity|visible|_listeners)$/.test(name))
    .map(([, value]) => value)
  // three gives two maps that hold one texture a single binding, so such a program suits no material with two textures.
  return values.map((value) => [traitOf(value), value?.isTexture && values.indexOf(value)])
}

/** A material that has all of another's values as they change, but programs and listeners of its own. */
export function followerOf(original: Material, keyOf: () => unknown): Material {
  const own = (value: unknown): PropertyDescriptor => ({ value, writable: true })
  let ownVersions = 0
  const material = Object.create(original, {
    id: { value: idOf(new Material()) },
    _listeners: own(undefined),
    customProgramCacheKey: own(() => [original.customProgramCacheKey(), keyOf(), traitsOf(original)].join('|')),
    // three writes these two itself. As plain properties they would stop following.
    version: {
      get: () => original.version + ownVersions,
      set: (version: number) => (ownVersions = version - original.version),
    },
    side: { enumerable: true, get: () => original.side, set: (side) => (original.side = side) },
  })
  // A subclass's getter may read a private field.
  for (let kind = original; (kind = Object.getPrototypeOf(kind)) !== Material.prototype && kind;)
    for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(kind)))
      if (get && !Object.hasOwn(material, name))
        Object.defineProperty(material, name, {
          enumerable: descriptorOf(original, name)!.enumerable,
          get: () => (original as unknown as Fields)[name],
        })
  return material
}
