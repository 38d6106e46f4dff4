import type { LayerOptions } from '../../core/layer.js'
import { color, mode, number, type Parameter, type Named } from '../../core/parameters.js'
import { ofColorLayer, still } from '../../core/shared-parameters.js'
import { laidOutTexture } from '../../core/laid-out-texture.js'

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

const parameters = ofColorLayer(
  still({
    /** `'unmix'` also cleans blended edges, JPEGs and mips. `'exact'`, the original, takes only pure green. */
    mode: mode('unmix', 'exact'),
    /** The key: the colour in the art that is replaced, with all its shades. */
    from: color('#00ff00'),
    /** What the key becomes. */
    to: color('#d92b3a'),
    /** How far a texel may stray from a shade of the key and still count as it. */
    tolerance: number(0.3, 0, 1),
    /** Recolours where its red channel is bright, in place of a key. */
    maskMap: laidOutTexture(),
    /** `true` takes `to` from each instance's colour, which then no longer tints. A name takes it from that attribute. */
    perInstance: flagOrAttribute,
  }),
)

export type RecolorParameters = Named<typeof parameters>
export const recolorParameters: RecolorParameters = parameters

export type RecolorOptions = LayerOptions<RecolorParameters>
