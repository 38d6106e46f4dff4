import { param } from '../../authoring.js'

/** Every wave of the wind comes round in this time. */
export const PERIOD = 200 * Math.PI
export const SPEED = 2

/** What a Wind sets for the sways under it. */
export const weather = {
  /** The way that the wind blows: in the world for `'bend'`, in the mesh's own space for `'shear'`. */
  direction: param.vector(1, 0, 0),
  /** How much slow gusts take over from the even swing. They lean plants downwind. */
  gust: param.number(0.6, 0, 1),
}

/** Declaration files refer to this name. Without one, they would spell the props out again and drop their hover text. */
export type Weather = Pick<typeof weather, keyof typeof weather>
