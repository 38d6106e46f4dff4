import { describeMask } from '../../core/mask.js'
import type { Draw } from '../../core/layer.js'
import { STATE, type HasParameters } from '../../core/parameter-state.js'
import type { Inputs, Named, Parameter } from '../../core/parameters.js'
import { ofMask } from '../../core/shared-parameters.js'
import { channel } from '../channel.js'

/** The name goes into a shader, so it must be a plain one that three and the kit don't already use. */
const NAME =
  /^(?!(gl_|rn\d*_|.*__|(position|normal|tangent|uv\d?|skin(Index|Weight)|instance(Color|Matrix))$))[a-zA-Z_]\w*$/

const name: Parameter<string, string> = {
  kind: 'name',
  default: 'mask',
  accepts: "'color', or the name of an attribute of your own, in letters and digits",
  constant: String,
  parse: (input) => (typeof input === 'string' && NAME.test(input) ? input : undefined),
}

function hasAttribute(self: { name: string }, { mesh: { geometry } }: Draw): boolean {
  if (geometry.hasAttribute(self.name)) return true
  const message = `a geometry has no attribute '${self.name}', so the mask is 0 there. It has ${Object.keys(geometry.attributes).join(', ')}.`
  ;(self as unknown as HasParameters)[STATE].warn(`no ${self.name}`, message)
  return false
}

const parameters = ofMask({
  /** The attribute of the geometry. `'color'` is its vertex colours. A mesh that lacks it counts as 0. */
  name,
  /** Which of its components counts: the first to the fourth. */
  channel,
})

export type AttributeMaskParameters = Named<typeof parameters>

export const attributeMaskDefinition = /* @__PURE__ */ describeMask({
  name: 'Attribute',
  parameters: parameters as AttributeMaskParameters,
  uniforms: { hasAttribute: ['bool', hasAttribute] },
})

export type AttributeMaskOptions = Inputs<AttributeMaskParameters>
