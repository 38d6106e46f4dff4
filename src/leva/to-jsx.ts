import type { Color } from 'three'
import type { Parameter, Parameters } from '../core/parameters.js'
import { ParameterState } from '../core/parameter-state.js'
import { isSame } from '../react/props.js'
import { isSetInCode } from './set-in-code.js'

/** Colours and vectors as arrays of numbers. */
function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plain)
  return (value as Color | undefined)?.toArray?.() ?? value
}

/** JavaScript for a value. Text is always a quoted string. */
function literal(value: unknown): string {
  if (value instanceof RegExp) return String(value)
  return Array.isArray(value) ? `[${value.map(literal).join(', ')}]` : JSON.stringify(value)
}

function attribute(name: string, parameter: Parameter, input: unknown): string {
  if (input === true) return name
  // These can't be written down, so they stand for a variable of the same name.
  if (parameter.kind === 'texture' || isSetInCode(parameter, input)) return `${name}={${name}}`
  if (typeof input === 'string' && /^[\w#%(),. ]*$/.test(input)) return `${name}="${input}"`
  return `${name}={${literal(plain(input))}}`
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
