import { looks, type LookStep } from 'rennet'
import { fromDocument, refsIn, toDocument } from '../look/document.js'
import type { Look } from '../look/look.js'

const refsOf = ({ props = {}, masks = [] }: LookStep): string[] => [
  ...Object.values(props).flatMap(refsIn),
  ...masks.flatMap(refsOf),
]

/** The look as a file and as one line of JSX, with a sentence on each thing that an app must add. */
export function toLook(state: Look): { name: string; json: string; jsx: string; caveats: string[] } {
  const { look, definitions } = toDocument(state)
  const text = JSON.stringify(look)
  const [ready] =
    Object.entries(looks).find(([, each]) => JSON.stringify(toDocument(fromDocument(each)).look) === text) ?? []
  const refs = [...new Set([...look.layers!, ...(look.effects ?? [])].flatMap(refsOf))]
  const own = Object.keys(definitions).join(', ')
  const attributes = [
    `look={${ready ? `looks.${ready}` : text}}`,
    refs.length && 'refs={refs}',
    own && `components={[${own}]}`,
    'background',
  ]
  const caveats = [
    look.effects && 'For its effects, give the same look to <LookEffects> in your composer.',
    refs.length && `Pass “${refs.join('”, “')}” in refs.`,
    own && `A look holds no code: take ${own} from the full JSX, and pass it in components.`,
    state.effects.some(({ name }) => name === 'Bloom') && 'Bloom is no part of a look: add it to your composer.',
    state.wind.length && 'Wind is no part of a look: put one round it.',
  ]
  return {
    name: `${ready ?? 'look'}.json`,
    json: `${JSON.stringify(look, null, 2)}\n`,
    jsx: `<Look ${attributes.filter(Boolean).join(' ')} />`,
    caveats: caveats.filter((each): each is string => !!each),
  }
}
