import { describeMask } from '../../core/mask.js'
import { mode, number, type Inputs, type Named } from '../../core/parameters.js'
import { clocked, ofMask } from '../../core/shared-parameters.js'
import { spaceUniforms } from '../../scene/space.js'
import { groundOf } from '../../techniques/dissolve/definition.js'
import { frontUniforms } from '../../techniques/dissolve/front.js'
import { cutParameters, type CutParameters } from '../../techniques/dissolve/parameters.js'

const parameters = clocked(
  ofMask({
    ...cutParameters,
    /** At 0 the mask is 0 everywhere, and at 1 it is 1. */
    progress: number(0, 0, 1),
    /** What the pattern sticks to. `'model'` suits whole models: its unit is their height. `'uv'` needs even UVs. */
    space: mode('uv', 'screen', 'object', 'world', 'model'),
    /** The width of its edge, as a share of the surface. */
    softness: number(0, 0, 1),
  }),
  1,
)

/** Their hover text stays with Dissolve's declaration. */
type Borrowed = Exclude<keyof CutParameters, 'progress'>

export type DissolveMaskParameters = Named<Omit<typeof parameters, Borrowed> & Pick<CutParameters, Borrowed>>

export const dissolveMaskDefinition = /* @__PURE__ */ describeMask({
  name: 'Dissolve',
  parameters: parameters as DissolveMaskParameters,
  uniforms: { ...spaceUniforms, ...frontUniforms(groundOf) },
  moves: ({ amount, progress }) => amount !== 0 && progress > 0 && progress < 1,
})

export type DissolveMaskOptions = Inputs<DissolveMaskParameters>
