import type { Inputs, Named } from '../../core/parameters.js'
import { ofEffect } from '../../core/shared-parameters.js'
import { common } from './parameters.js'

const parameters = /* @__PURE__ */ (() =>
  ofEffect({
    ...common,
    /** The colour of the lit frame around which others curdle. Unset: mid-grey. */
    center: common.center,
    /** How much brighter the curdled colour gets, so that a later Bloom takes it up. */
    glow: common.glow,
  }))()

export type RennetEffectParameters = Named<typeof parameters>
export const rennetEffectParameters: RennetEffectParameters = parameters

export type RennetEffectOptions = Inputs<RennetEffectParameters>
