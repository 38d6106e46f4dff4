// Brings links of versions 1 and 2 to the present form. It only reshapes them: link.ts checks the result.
import { typesFor } from '../../../src/looks/document.js'

type Fields = Record<string, unknown>

/** Version 1 had one stage and no clips. */
const ADDED_IN_2 = { lights: 'studio', background: '#262a36', clip: null }

/** The type that a layer of the user's own has in a look. It is neither one of the kit's nor one of `taken`. */
export function freeType(name: string, taken: object): string {
  const builtIn = typesFor('layers')
  let type = `${name}Layer`
  for (let count = 2; builtIn.has(type) || Object.hasOwn(taken, type); count++) type = `${name}${count}Layer`
  return type
}

export function migrate(version: number, written: Fields): Fields {
  if (version > 2) return written
  const { background, layers, effects, ...rest }: Fields = { ...written, ...(version === 1 && ADDED_IN_2) }
  const definitions: Fields = {}

  function toStep(entry: unknown): unknown {
    if (!Array.isArray(entry)) return entry
    const [name, props, { masks, definition, ...others } = {}] = entry.map((item) => item ?? undefined)
    const step = { type: name === 'Bloom' ? 'BloomEffect' : name, props, ...others }
    if (name === 'OwnLayer') definitions[(step.type = freeType(String(definition?.name), definitions))] = definition
    if (Array.isArray(props?.exclude))
      step.props = { ...props, exclude: props.exclude.map((ref: unknown) => ({ ref })) }
    return masks === undefined ? step : { ...step, masks: toSteps(masks) }
  }
  const toSteps = (list: unknown): unknown => (Array.isArray(list) ? list.map(toStep) : list)

  return { ...rest, look: { version: 1, background, layers: toSteps(layers), effects: toSteps(effects) }, definitions }
}
