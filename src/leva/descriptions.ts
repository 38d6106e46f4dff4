// What panels and props tables need to know about each component. All of it derives from the definitions.
import type { MeshStandardMaterial } from 'three'
import { own, shared } from 'virtual:doc-comments'
import * as catalog from '../catalog.js'
import type { Panel } from '../core/definition.js'
import type { Parameters } from '../core/parameters.js'
import { isMaterialProp } from '../scene/material-class.js'

export interface Description<P extends Parameters = Parameters> {
  parameters: P
  presets: Record<string, object>
  /** Each prop's doc comment. */
  meanings: Record<string, string>
  panel: Panel
}

/** What `defineLayer`, `defineMaterial` or `defineMask` has made, in any entry. */
export interface Defined<P extends Parameters = Parameters> {
  displayName?: string | undefined
  definition: { name: string; parameters: P; presets?: Record<string, object>; panel?: object }
}

type BuiltIn = (typeof catalog)[keyof typeof catalog]

/** These restyle the lighting of whole models, and have no shorthand material. */
const LAYER_ONLY = ['Toon', 'Hatch', 'Watercolor', 'CloudShadow'] as const

/** Any other layer has a shorthand material, unless one of its props has the name of a material's. */
export const hasMaterial = ({ kind, name, parameters }: BuiltIn): boolean =>
  kind === 'Layer' && !LAYER_ONLY.some((each) => each === name) && !Object.keys(parameters).some(isMaterialProp)

type NamesOf<Of extends BuiltIn> =
  | `${Of['name']}${Of['kind']}`
  | (Of['kind'] extends 'Layer'
      ? (keyof Of['parameters'] & keyof MeshStandardMaterial) | (Of['name'] & (typeof LAYER_ONLY)[number]) extends never
        ? `${Of['name']}Material`
        : never
      : never)

type Descriptions = { [Of in BuiltIn as NamesOf<Of>]: Description<Of['parameters']> }

function describe({ parameters, presets = {}, panel = {} }: Defined['definition'], comments = {}): Description {
  const meaningOf = (key: string): string => (parameters[key].isShared ? shared : comments)[key as never]
  const meanings = Object.keys(parameters).map((key) => [key, meaningOf(key)])
  return { parameters, presets, panel, meanings: Object.fromEntries(meanings) }
}

const isMask = ([, { kind }]: [string, BuiltIn]): number => +(kind === 'Mask')

/** By the names of the components, with the masks last. A layer and its material share one description. */
export const descriptions = Object.fromEntries(
  Object.entries(catalog)
    .sort((a, b) => isMask(a) - isMask(b) || a[0].localeCompare(b[0]))
    .flatMap(([key, definition]) => {
      const description = describe(definition, own[key])
      const kinds = hasMaterial(definition) ? ['Material', definition.kind] : [definition.kind]
      return kinds.map((kind) => [definition.name + kind, description])
    }),
) as Descriptions

const nameOf = (component: unknown): string => (typeof component === 'function' ? component.name : String(component))

/** A component's name and description, given the component or the name of one of the kit's own. */
export function describeComponent(component: string | object): [name: string, Description] {
  const { definition, displayName } = Object(component) as Partial<Defined>
  const name = displayName ?? (definition ? definition.name + (definition as BuiltIn).kind : nameOf(component))
  // A user's layer may have the name of one of the kit's.
  if (definition && !Object.values(catalog).includes(definition as BuiltIn)) return [name, describe(definition)]
  if (Object.hasOwn(descriptions, name)) return [name, descriptions[name as keyof Descriptions]]
  throw new Error(
    `useTechniqueControls: there is no '${name}'. It accepts a component of the kit's, one that you have defined, or one of ${Object.keys(descriptions).join(', ')}.`,
  )
}
