import { Color } from 'three'
import type { Parameter, Parameters } from '../core/parameters.js'
import { ParameterState } from '../core/parameter-state.js'
import { isSame } from '../react/props.js'
import { short } from './numbers.js'
import { isSetInCode } from './set-in-code.js'

/** A colour's hex spelling, if it has one that loses nothing. */
function hexOf(color: Color): string | undefined {
  const hex = `#${color.getHexString()}`
  const parts = color.toArray()
  return new Color(hex).toArray().every((part, index) => Math.abs(part - parts[index]) < 2e-5) ? hex : undefined
}

/** A value as data: colours as hex where they can be, and otherwise, like vectors, as arrays of short numbers. */
export function plain(value: unknown): unknown {
  if (typeof value === 'number') return short(value)
  if (Array.isArray(value)) return value.map(plain)
  const given = value as Color | undefined
  return (given?.isColor && hexOf(given)) || (given?.toArray?.().map(short) ?? value)
}

/** A prop as data. A colour given as a hex number is parsed first, since it isn't a number to be shortened. */
export const plainProp = ({ kind, parse }: Parameter, input: unknown): unknown =>
  plain(/color|palette/.test(kind) && [input].flat().some((part) => typeof part === 'number') ? parse(input) : input)

/** JavaScript for a value. Text is always a quoted string. */
export function literal(value: unknown): string {
  if (value instanceof RegExp) return String(value)
  return Array.isArray(value) ? `[${value.map(literal).join(', ')}]` : JSON.stringify(value)
}

function attribute(name: string, parameter: Parameter, input: unknown): string {
  if (input === true) return name
  // These can't be written down, so they stand for a variable of the same name.
  if (parameter.kind === 'texture' || isSetInCode(parameter, input)) return `${name}={${name}}`
  const value = plainProp(parameter, input)
  if (typeof value === 'string' && /^[\w#%(),. ]*$/.test(value)) return `${name}="${value}"`
  return `${name}={${literal(value)}}`
}

/** A component's JSX with only the props that differ from its defaults. */
export function toJsx(component: string, parameters: Parameters, props: Record<string, unknown>): string {
  const defaults = new ParameterState(component, parameters).values
  const state = new ParameterState(component, parameters)
  state.setAll(props)
  const attributes = Object.keys(parameters)
    .filter((name) => !isSame(plain(state.values[name]), plain(defaults[name])))
    .map((name) => attribute(name, parameters[name], props[name]))
  return `<${[component, ...attributes].join(' ')} />`
}
