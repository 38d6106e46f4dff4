import type { AnyTechnique, Frame } from './technique.js'

export const EFFECT = /* @__PURE__ */ Symbol('effect')

/** What React needs of an effect, for either renderer. */
export interface EffectState<Technique extends AnyTechnique<Frame> = AnyTechnique<Frame>> {
  technique: Technique
  frame: Frame
  /** React runs the clock itself, since it knows when the canvas slept. */
  runsOwnClock: boolean
}
