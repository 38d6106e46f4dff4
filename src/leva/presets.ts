// What the preset box loads, and what it says.
import { isSame, type Props } from '../react/props.js'
import { toControl } from './controls.js'
import type { Description } from './descriptions.js'
import { isSetInCode } from './set-in-code.js'

export const INITIAL = '(initial)'
export const DEFAULTS = '(defaults)'
export const EDITED = '(edited)'

/**
 * The props that a choice sets. A layer's aim and its progress are no part of a look, unless a preset says so. Nor does a
 * preset touch a colour or a `map` that no preset sets, such as Rennet's `center`: those are chosen to suit the scene.
 */
export const namesOfLook = ({ parameters, presets }: Description, choice: string, props: Props): string[] =>
  Object.keys(parameters).filter((key) => {
    if (key === 'progress') return !presets[choice] || key in presets[choice]
    const isAim = parameters[key].kind === 'selector' || isSetInCode(parameters[key], props[key])
    const suitsScene = choice in presets && (parameters[key].kind === 'color' || key === 'map')
    return choice === INITIAL || !(isAim || suitsScene) || Object.values(presets).some((preset) => key in preset)
  })

/** Whether a prop's control would show two values the same. */
export const isAlike = (parameter: Description['parameters'][string], a: unknown, b: unknown): boolean =>
  parameter.kind === 'texture' ? a === b : isSame(toControl(parameter, a), toControl(parameter, b))

/** The choice of the preset box that matches these props. `chosen` wins if several do. */
export function choiceFor(description: Description, props: Props, initial: Props, chosen: string): string {
  const looks: Record<string, object> = { [INITIAL]: initial, [DEFAULTS]: {}, ...description.presets }
  const applies = (choice: string): boolean =>
    namesOfLook(description, choice, props).every(
      (key) => key === 'progress' || isAlike(description.parameters[key], props[key], (looks[choice] as Props)[key]),
    )
  return [chosen, ...Object.keys(looks)].find((choice) => choice in looks && applies(choice)) ?? EDITED
}
