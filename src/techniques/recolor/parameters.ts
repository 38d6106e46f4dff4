import type { Texture } from 'three'
import { color, mode, number, texture, type Inputs, type Parameter } from '../../core/parameters.js'
import { still } from '../../core/shared-parameters.js'
import { needsDecoding } from '../../core/texels.js'

/** The name goes into a shader, so it must be a plain one that three and the kit don't already use. */
const attributeName = /^(?!(gl_|rn\d*_|.*__|(position|normal|tangent|color|uv\d?|instance(Color|Matrix))$))[a-zA-Z]\w*$/

const flagOrAttribute: Parameter<boolean | string, boolean | string> = {
  kind: 'flag or name',
  default: false,
  accepts: 'true, false, or the name of an attribute of your own, in letters and digits',
  constant: (value) => JSON.stringify(value),
  parse: (input) =>
    typeof input === 'boolean' || (typeof input === 'string' && attributeName.test(input)) ? input : undefined,
}

/** As for three's own maps, a mask's set of UVs and whether it is a video select a program. */
export const variantOf = (mask: Texture): number => 2 * mask.channel + Number(needsDecoding(mask))

const mask = (): ReturnType<typeof texture> => ({
  ...texture(),
  constant: (value) => (value ? `mask${variantOf(value)}` : 'none'),
})

export const recolorParameters = still({
  /** `'unmix'` also cleans blended edges, JPEGs and mips. `'exact'`, the original, takes only pure green. */
  mode: mode('unmix', 'exact'),
  /** The key: the colour in the art that is replaced, with all its shades. */
  from: color('#00ff00'),
  /** What the key becomes. */
  to: color('#d92b3a'),
  /** How far a texel may stray from a shade of the key and still count as it. */
  tolerance: number(0.3, 0, 1),
  /** Recolours where its red channel is bright, in place of a key. */
  maskMap: mask(),
  /** `true` takes `to` from each instance's colour, which then no longer tints. A name takes it from that attribute. */
  perInstance: flagOrAttribute,
})

export type RecolorOptions = Inputs<typeof recolorParameters>
