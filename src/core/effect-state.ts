import type { EffectDefinition, Frame } from './effect-definition.js'

export const EFFECT = /* @__PURE__ */ Symbol('effect')

/** What React needs of an effect, for either renderer. */
export interface EffectState {
  technique: EffectDefinition
  frame: Frame
  /** React runs the clock itself, since it knows when the canvas slept. */
  runsOwnClock: boolean
  /** Frees what `exclude` draws into, until it is needed again. */
  free(): void
}
