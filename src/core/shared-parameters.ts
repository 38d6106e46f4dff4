import { mode, number, optional } from './parameters.js'

export const sharedParameters = {
  /** How much of the look shows. 0 gives exactly the picture without it. */
  strength: number(1, 0, 1),
  /** `'mask'` draws the number that drives the technique, as unlit linear grey. */
  view: mode('result', 'mask'),
}

export const clockParameters = {
  /** Units of time that the clock gains per second. */
  speed: number(1, -4, 4),
  /** Sets the clock and holds it there, so that the picture depends on the props alone. */
  time: optional(number(0, 0, 20)),
}
