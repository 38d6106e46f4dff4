import { mode, number, optional, type Parameters } from './parameters.js'

const shared = {
  /** How much of the look shows. 0 gives exactly the picture without it. */
  strength: number(1, 0, 1),
  /** `'mask'` draws the number that drives the technique, as unlit linear grey. */
  view: mode('result', 'mask'),
}

const clock = {
  /** Units of time that the clock gains per second. */
  speed: number(1, -4, 4),
  /** Sets the clock and holds it there, so that the picture depends on the props alone. */
  time: optional(number(0, 0, 20)),
}

// Declaration files refer to these by name. Had they to spell them out, the hover text above would be lost.
export type SharedParameters = { [K in keyof typeof shared]: (typeof shared)[K] }
export type ClockParameters = { [K in keyof typeof clock]: (typeof clock)[K] }

/** A still technique's parameters: its own, and those that all share. */
export const still = <P extends Parameters>(own: P): P & SharedParameters => ({ ...own, ...shared })

/** Parameters with a clock's. */
export const clocked = <P extends Parameters>(own: P, speed: number): P & ClockParameters => ({
  ...own,
  ...clock,
  speed: { ...clock.speed, default: speed },
})

/** An animated technique's parameters: its own, those that all share, and the clock's. */
export const animated = <P extends Parameters>(own: P, speed = 1): P & SharedParameters & ClockParameters =>
  clocked(still(own), speed)
