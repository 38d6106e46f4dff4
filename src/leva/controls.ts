import type { Color, Vector3 } from 'three'
import type { Parameter } from '../core/parameters.js'
import { paletteControl } from './palette-control.js'

const hex = (color: Color): string => `#${color.getHexString()}`

/** A prop as its leva control holds it. `undefined` is a control that is switched off. */
export function toControl(parameter: Parameter, input: unknown): unknown {
  // A texture's control holds the address of a file that the user chose, and starts without one.
  if (parameter.kind === 'texture') return undefined
  if (parameter.kind === 'objects') return '(set in code)'
  input ??= parameter.default
  const value = input === undefined ? undefined : parameter.parse(input)
  if (value === undefined) return input === parameter.default ? undefined : toControl(parameter, undefined)
  if (parameter.kind === 'color') return hex(value as Color)
  if (parameter.kind === 'palette') return (value as Color[]).map(hex)
  if (parameter.kind === 'flag or name') return String(value)
  if (parameter.kind === 'vector') return (value as Vector3).toArray()
  return value
}

/** The prop that a moved control stands for. */
export const fromControl = ({ kind }: Parameter, value: unknown): unknown =>
  kind === 'flag or name' && (value === 'true' || value === 'false') ? value === 'true' : value

/** What a switched-off control shows. */
const placeholderOf = ({ kind, range = [0, 0] }: Parameter): unknown =>
  kind === 'color' ? '#808080' : kind === 'vector' ? [0.5, 0.5, 0] : range[0]

export function controlFor(parameter: Parameter, input: unknown, hint: string): object {
  if (parameter.kind === 'texture') return { image: undefined, hint }
  const value = toControl(parameter, input)
  if (parameter.kind === 'palette') {
    const [fewest, most] = parameter.range!
    return paletteControl({ colors: value as string[], hint, fewest, most })
  }
  const control = { value: value ?? placeholderOf(parameter), hint }
  if (parameter.default === undefined) Object.assign(control, { optional: true, disabled: value === undefined })
  if (parameter.kind === 'objects') return { ...control, editable: false }
  if (parameter.options) return { ...control, options: [...parameter.options] }
  if (parameter.kind === 'vector') return { ...control, step: 0.05 }
  if (!parameter.range) return control

  // leva clamps to the slider, which must not change a value that lies beyond it.
  const min = Math.min(parameter.range[0], control.value as number)
  const max = Math.max(parameter.range[1], control.value as number)
  return { ...control, min, max, step: 10 ** Math.floor(Math.log10((max - min) / 200)) }
}
