import { LevaInputs } from 'leva'
import type { Color, Vector3 } from 'three'
import type { Parameter } from '../core/parameters.js'
import { decimalsOf, short } from './numbers.js'
import { paletteControl } from './palette-control.js'
import { isCodeOnly, isSetInCode } from './set-in-code.js'
import { textureControl } from './texture-control.js'

const hex = (color: Color): string => `#${color.getHexString()}`

const IN_CODE = '(set in code)'

const textOf = (selector: unknown): string =>
  typeof selector === 'string' || selector instanceof RegExp ? String(selector) : IN_CODE

/** A prop as its leva control holds it. `undefined` is a control that is switched off. */
export function toControl(parameter: Parameter, input: unknown): unknown {
  // A texture's control holds the address of a file that the user chose, and starts without one.
  if (parameter.kind === 'texture') return undefined
  if (isCodeOnly(parameter.kind)) return IN_CODE
  input ??= parameter.default
  const value = input === undefined ? undefined : parameter.parse(input)
  if (parameter.kind === 'selector') return [value ?? []].flat().map(textOf).join(', ')
  if (parameter.kind === 'palette' && !Array.isArray(value) && (value || input === undefined)) return []
  if (isSetInCode(parameter, value)) return undefined
  if (value === undefined) return input === parameter.default ? undefined : toControl(parameter, undefined)
  if (parameter.kind === 'color') return hex(value as Color)
  if (parameter.kind === 'palette') return (value as Color[]).map(hex)
  if (parameter.kind === 'flag or name') return String(value)
  if (parameter.kind === 'vector') return (value as Vector3).toArray().map(short)
  return typeof value === 'number' ? short(value) : value
}

/** Reads names between commas. A RegExp in `given` is kept while `text` still spells it. */
function toSelector(text: string, given: unknown): unknown {
  const patterns = [given].flat().filter((item) => item instanceof RegExp)
  const kept = patterns.filter((pattern) => text.includes(String(pattern)))
  const names = kept
    .reduce((rest, pattern) => rest.replace(String(pattern), ''), text.replace(IN_CODE, ''))
    .split(',')
    .map((name) => name.trim())
  const items = [...kept, ...names.filter(Boolean)]
  return items.length > 1 ? items : items[0]
}

/** The prop that a moved control stands for. `given` is what it stood for before it was moved. */
export function fromControl({ kind }: Parameter, value: unknown, given: unknown): unknown {
  if (kind === 'selector') return toSelector((value ?? '') as string, given)
  if (kind === 'palette' && !(value as string[] | undefined)?.length) return undefined
  if (typeof value === 'number') return short(value)
  if (kind === 'vector' && value) return (value as number[]).map(short)
  return kind === 'flag or name' && (value === 'true' || value === 'false') ? value === 'true' : value
}

/** Whether its control has a dot that switches it off. A selector is unset by emptying its text. */
const isOptional = ({ kind, default: value }: Parameter): boolean =>
  value === undefined && kind !== 'selector' && kind !== 'ids'

/** What a switched-off control shows. */
const placeholderOf = ({ kind, range = [0, 0] }: Parameter): unknown =>
  kind === 'color' ? '#808080' : kind === 'vector' ? [0.5, 0.5, 0] : range[0]

export function controlFor(parameter: Parameter, input: unknown, hint: string): Record<string, unknown> {
  if (parameter.kind === 'texture') return { ...textureControl({ hint }) }
  const [value, optional] = [toControl(parameter, input), isOptional(parameter)]
  if (parameter.kind === 'palette') {
    const [fewest, most] = parameter.range!
    return { ...paletteControl({ colors: value as string[], hint, fewest: optional ? 0 : fewest, most }) }
  }
  const control = { value: value ?? placeholderOf(parameter), hint, optional, disabled: value === undefined }
  if (isCodeOnly(parameter.kind)) return { ...control, editable: false }
  if (parameter.options) return { ...control, options: [...parameter.options] }
  // leva would take a name such as 'gold' for a colour.
  if (/^(selector|name|flag or name)$/.test(parameter.kind)) return { ...control, type: LevaInputs.STRING }
  if (parameter.kind === 'vector') {
    const axes = (control.value as number[]).map((part, axis) => ['xyz'[axis], { step: 0.05, pad: decimalsOf(part) }])
    return { ...control, ...Object.fromEntries(axes) }
  }
  if (!parameter.range) return control

  // leva clamps to the slider, which must not change a value that lies beyond it.
  const min = Math.min(parameter.range[0], control.value as number)
  const max = Math.max(parameter.range[1], control.value as number)
  const step = 10 ** Math.floor(Math.log10((max - min) / 200))
  // A slider counts its steps from `initialValue`.
  return { ...control, min, max, step, initialValue: 0, pad: decimalsOf(control.value as number) }
}
