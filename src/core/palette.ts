import type { Color } from 'three'
import { parseColor, type ColorInput, type Parameter } from './parameters.js'

/** A list of colours that, like three's own values, is compared and copied in place. */
class Palette extends Array<Color> {
  static override get [Symbol.species](): ArrayConstructor {
    return Array
  }

  equals(other: Color[]): boolean {
    if (other.length !== this.length) return false
    for (let index = 0; index < this.length; index++) if (!this[index].equals(other[index])) return false
    return true
  }

  copy(other: Color[]): void {
    this.length = other.length
    for (let index = 0; index < other.length; index++) this[index] = parseColor(other[index], this[index])!
  }
}

/** A list of 2 to `most` colours. Hand it to the shader through `uniforms`. */
export const palette = (colors: string[], most: number): Parameter<readonly ColorInput[], Color[]> => ({
  kind: 'palette',
  default: colors,
  accepts: `a list of 2 to ${most} colours`,
  range: [2, most],
  parse(input, current = new Palette()) {
    if (!Array.isArray(input) || input.length < 2 || input.length > most) return
    for (let index = 0; index < input.length; index++) {
      const color = parseColor(input[index], current[index])
      if (!color) return
      current[index] = color
    }
    current.length = input.length
    return current
  },
})
