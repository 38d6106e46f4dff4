import { color, texture, type Inputs, type Named } from '../../core/parameters.js'
import {
  animated,
  ofEffect,
  type ExclusionParameters,
  type ClockParameters,
  type SharedParameters,
} from '../../core/shared-parameters.js'
import { common, type DissolveParameters } from './parameters.js'

const own = /* @__PURE__ */ (() => ({
  /** 0 leaves the frame whole, and 1 leaves only `color` or `map`. */
  progress: common.progress,
  /** Where a radial dissolve starts, from 0 to 1 across and up the frame. Unset: the middle. */
  origin: common.origin,
  /** Noise cells in the frame's height. */
  cells: common.cells,
  /** The width of a rim along the cut, as a share of the frame. */
  edgeWidth: common.edgeWidth,
  /** How much brighter the rim gets, so that a later Bloom takes it up. */
  glow: common.glow,
  /** What the frame is eaten away to. */
  color: color('black'),
  /** A picture to eat through to, such as another scene's render target. It takes the place of `color`. */
  map: texture(),
}))()

export type DissolveEffectParameters = Named<
  Omit<Pick<DissolveParameters, keyof typeof common> & SharedParameters & ClockParameters, keyof typeof own> &
    typeof own &
    ExclusionParameters
>
export const dissolveEffectParameters: DissolveEffectParameters = /* @__PURE__ */ (() =>
  ofEffect(animated({ ...common, ...own })))()

export type DissolveEffectOptions = Inputs<DissolveEffectParameters>
