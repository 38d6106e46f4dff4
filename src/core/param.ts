import type { Vector3 } from 'three'
import { color, flag, mode, number, texture, vector, type Parameter, type VectorInput } from './parameters.js'

/** The kinds of prop that a layer or a mask can declare. */
export const param = {
  /** A `float`. `min` and `max` are the ends of its slider, and don't limit it. */
  number: (value: number, min = Math.min(0, 2 * value), max = Math.max(1, 2 * value)): Parameter<number, number> =>
    number(value, min, max),
  /** A linear `vec3`, from any colour that three takes. */
  color,
  /** A `vec3`. */
  vector: (...value: [x: number, y: number, z: number] | [VectorInput]): Parameter<VectorInput, Vector3> => ({
    ...vector(0, 0, 0),
    default: value.length === 1 ? value[0] : value,
  }),
  /** A constant `bool`. Changing it selects another program. */
  flag,
  /** One of some words, of which the first is the default. In GLSL it is the word's index, as a constant `int`. */
  mode,
  /** A `sampler2D`, which is white while it is unset. */
  texture,
}
