// What panels and props tables need to know about each component. All of it derives from the definitions.
import type { MeshStandardMaterial } from 'three'
import type { Panel } from '../core/panel.js'
import type { Parameters } from '../core/parameters.js'
import sharedMeanings from '../core/shared-parameters.ts?meanings'
import * as masks from '../masks/index.js'
import { isMaterialProp } from '../scene/material-class.js'
import * as techniques from '../techniques/index.js'

export interface Description<P extends Parameters = Parameters> {
  parameters: P
  presets: Record<string, object>
  meanings: Record<string, string>
  panel: Panel
}

type BuiltIn = (typeof techniques)[keyof typeof techniques] | (typeof masks)[keyof typeof masks]

/** These restyle the lighting of whole models, and have no shorthand material. */
const LAYER_ONLY = ['Toon', 'Hatch'] as const

/** Any other layer has one, unless the two have a prop in common. */
type NamesOf<Of extends BuiltIn> =
  | `${Of['name']}${Of['kind']}`
  | (Of['kind'] extends 'Layer'
      ? (keyof Of['parameters'] & keyof MeshStandardMaterial) | (Of['name'] & (typeof LAYER_ONLY)[number]) extends never
        ? `${Of['name']}Material`
        : never
      : never)

type Descriptions = { [Of in BuiltIn as NamesOf<Of>]: Description<Of['parameters']> }

const definitionFiles = import.meta.glob<object>('../{techniques,masks}/*/definition.ts', { eager: true })
const presetFiles = import.meta.glob<Record<string, Description['presets']>>('../{techniques,masks}/*/presets.ts', {
  eager: true,
})
const panelFiles = import.meta.glob<Record<string, Panel>>('../{techniques,masks}/*/panel.ts', { eager: true })
const meaningFiles = import.meta.glob<Description['meanings']>(
  '../{techniques,masks}/*/{parameters,effect-parameters,definition}.ts',
  {
    eager: true,
    import: 'default',
    query: '?meanings',
  },
)

const meaningsOf = (parameters: Parameters, own: Description['meanings']): Description['meanings'] =>
  Object.fromEntries(
    Object.entries(parameters).map(([key, { isShared }]) => [key, (isShared ? sharedMeanings : own)[key]]),
  )

function describe(definition: BuiltIn): Description {
  const { name, kind, parameters } = definition
  const file = Object.keys(definitionFiles).find((path) => Object.values(definitionFiles[path]).includes(definition))!
  const folder = file.replace('definition.ts', '')
  // A mask that is made from a technique takes that one's meanings too.
  const sources = [folder.replace('masks', 'techniques'), folder]
  const files = sources.flatMap((path) => [`${path}parameters.ts`, `${path}definition.ts`])
  if (kind === 'Effect') files.push(`${folder}effect-parameters.ts`)
  const meanings = Object.assign({}, ...files.map((path) => meaningFiles[path]))
  const panels = panelFiles[`${folder}panel.ts`] ?? {}
  const presets = presetFiles[`${folder}presets.ts`] ?? {}
  const stem = name[0].toLowerCase() + name.slice(1)
  return {
    parameters,
    presets: presets[`${stem}${kind}Presets`] ?? presets[`${stem}Presets`] ?? {},
    meanings: meaningsOf(parameters, meanings),
    panel: panels[`${stem}${kind}Panel`] ?? panels[`${stem}Panel`] ?? {},
  }
}

/** By the names of the components. A layer and its material have one between them. */
export const descriptions = Object.fromEntries(
  [techniques, masks]
    .flatMap((list) =>
      Object.keys(list)
        .sort()
        .map((key) => (list as Record<string, BuiltIn>)[key]),
    )
    .flatMap((definition) => {
      const hasMaterial =
        definition.kind === 'Layer' &&
        !LAYER_ONLY.some((name) => name === definition.name) &&
        !Object.keys(definition.parameters).some(isMaterialProp)
      const description = describe(definition)
      return [...(hasMaterial ? ['Material'] : []), definition.kind].map((kind) => [
        definition.name + kind,
        description,
      ])
    }),
) as Descriptions

/** What `defineLayer`, `defineMaterial` or `defineMask` has made, in any entry. */
export interface Defined<P extends Parameters = Parameters> {
  displayName?: string | undefined
  definition: { name: string; parameters: P; presets?: Record<string, object>; panel?: object }
}

const nameOf = (component: unknown): string => (typeof component === 'function' ? component.name : String(component))

/** A component's name and description, given the component or the name of one of the kit's own. */
export function describeComponent(component: string | object): [name: string, Description] {
  const { definition, displayName } = Object(component) as Partial<Defined>
  const name =
    displayName ??
    (definition ? definition.name + ('only' in definition.parameters ? 'Layer' : 'Mask') : nameOf(component))
  // A user's layer may have the name of one of the kit's.
  if (definition && !(Object.hasOwn(descriptions, name) && 'kind' in definition)) {
    const { parameters, presets = {}, panel = {} } = definition
    return [name, { parameters, presets, panel, meanings: meaningsOf(parameters, {}) }]
  }
  if (Object.hasOwn(descriptions, name)) return [name, descriptions[name as keyof Descriptions]]
  throw new Error(
    `useTechniqueControls: there is no '${name}'. It accepts a component of the kit's, one that you have defined, or one of ${Object.keys(descriptions).join(', ')}.`,
  )
}
