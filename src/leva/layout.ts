// Which of a component's controls come first, which are folded and which are hidden.
import type { Props } from '../react/props.js'
import type { Description } from './descriptions.js'

/** The props above the fold: the panel's `main`, and any shared prop that `initial` sets. */
export function mainProps(name: string, { parameters, panel }: Description, initial: Props): string[] {
  const keys = Object.keys(parameters)
  const unknown = [...(panel.main ?? []), ...Object.keys(panel.showIf ?? {})].find((key) => !keys.includes(key))
  if (unknown) throw new Error(`${name}: its panel names ${unknown}, which isn't a prop. It has ${keys.join(', ')}.`)
  const main = panel.main ?? keys.filter((key) => !parameters[key].isShared || /^(strength|invert|softness)$/.test(key))
  return [...new Set([...main, ...keys.filter((key) => parameters[key].isShared && initial[key] !== undefined)])]
}

/** Whether the prop `key` has an effect at these props, by the panel's `showIf`. */
export function counts({ parameters, panel }: Description, key: string, props: Props): boolean {
  const showIf = panel.showIf?.[key]
  const filled = Object.entries(parameters).map(([name, parameter]) => [name, props[name] ?? parameter.default])
  return !showIf || showIf(Object.fromEntries(filled))
}
