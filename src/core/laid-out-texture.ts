// A texture prop that is sampled on its own set of UVs, as three's maps are.
import type { Texture } from 'three'
import { revision } from './parameter-state.js'
import { texture } from './parameters.js'
import { needsDecoding } from './texels.js'

/** Its set of UVs and whether it is a video select a program. */
const variantOf = (map: Texture): number => 2 * map.channel + Number(needsDecoding(map))

export const laidOutTexture = (): ReturnType<typeof texture> => ({
  ...texture(),
  constant: (value) => (value ? `map${variantOf(value)}` : 'none'),
})

const variants = /* @__PURE__ */ new WeakMap<Texture, number>()

/** A texture tells no one when its channel changes, so call this at each draw. */
export function watchLayout(map: Texture): Texture {
  const variant = variantOf(map)
  if (variants.get(map) !== variant) revision.count++
  variants.set(map, variant)
  return map
}
