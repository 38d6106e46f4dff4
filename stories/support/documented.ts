import type { StoryObj } from '@storybook/react-vite'
import { describeComponent, type Defined, type descriptions } from '../../src/leva/descriptions.js'

/** A story's prop table, from the component's own declarations, and its snippet. Spread it into the story. */
export function documented(
  component: keyof typeof descriptions | Defined,
  snippet: string,
): Pick<StoryObj, 'argTypes' | 'parameters'> {
  const [name, { parameters, meanings }] = describeComponent(component)
  const rows = Object.entries(parameters).map(([prop, parameter]) => [
    prop,
    {
      description: meanings[prop],
      control: false,
      table: {
        category: name,
        type: { summary: parameter.accepts },
        defaultValue: { summary: JSON.stringify(parameter.default) ?? 'unset' },
      },
    },
  ])
  return { argTypes: Object.fromEntries(rows), parameters: { docs: { source: { code: snippet, language: 'tsx' } } } }
}

/** The same for a story of several components, each under its own heading in the table. */
export function documentedAll(names: (keyof typeof descriptions)[], snippet: string): ReturnType<typeof documented> {
  const rows = names.flatMap((name) =>
    Object.entries(documented(name, snippet).argTypes!).map(([prop, row]) => [
      `${name} ${prop}`,
      { ...(row as object), name: prop },
    ]),
  )
  return { ...documented(names[0], snippet), argTypes: Object.fromEntries(rows) }
}
