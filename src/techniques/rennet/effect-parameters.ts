import type { Inputs, Named } from '../../core/parameters.js'
import { ofEffect, type ExclusionParameters } from '../../core/shared-parameters.js'
import { common, type RennetParameters } from './parameters.js'

const own = /* @__PURE__ */ (() => ({
  /** The colour of the lit frame around which others curdle. Unset: mid-grey. */
  center: common.center,
  /** How much brighter the curdled colour gets, so that a later Bloom takes it up. */
  glow: common.glow,
}))()

export type RennetEffectParameters = Named<Omit<RennetParameters, keyof typeof own> & typeof own & ExclusionParameters>
export const rennetEffectParameters: RennetEffectParameters = /* @__PURE__ */ (() => ofEffect({ ...common, ...own }))()

export type RennetEffectOptions = Inputs<RennetEffectParameters>
