import type { AnyDefinition, Frame } from './definition.js'

export const EFFECT = /* @__PURE__ */ Symbol('effect')

/** What React needs of an effect, for either renderer. */
export interface EffectState<Technique extends AnyDefinition<Frame> = AnyDefinition<Frame>> {
  technique: Technique
  frame: Frame
  /** React runs the clock itself, since it knows when the canvas slept. */
  runsOwnClock: boolean
  /** Frees what `exclude` draws into, until it is needed again. */
  free(): void
}
