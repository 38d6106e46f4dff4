// A look as it is stored: JSON that names components and their props. docs/looks.md sets out the format.
import * as catalog from '../catalog.js'
import type { Definition } from '../core/definition.js'
import { describe } from '../core/parameter-state.js'
import { parseColor, type Parameter } from '../core/parameters.js'

export const VERSION = 1
export const LIMITS = { characters: 100_000, layers: 32, masks: 15, effects: 16 }

/** Stands for one of the textures or objects that are passed beside a look. */
export type LookRef = { ref: string }
export type LookValue = number | string | boolean | null | LookRef | readonly LookValue[]

/** A layer, a mask or an effect. */
export interface LookStep {
  /** The component's name, such as `'ToonLayer'`. */
  type: string
  props?: Readonly<Record<string, LookValue | undefined>>
  /** Only a layer has them. */
  masks?: readonly LookStep[]
}

/** A whole art style, as JSON. */
export interface LookDocument {
  /** Where an editor finds the schema. */
  $schema?: string
  /** 1. */
  version: number
  /** The colour that the style is meant to stand against. */
  background?: string | number | readonly number[]
  layers?: readonly LookStep[]
  effects?: readonly LookStep[]
}

/** What a look may name besides the kit's own components. */
export interface LookSupplies {
  /** The textures and objects that its `ref`s stand for. */
  refs?: Readonly<Record<string, unknown>>
  /** Your own layers, masks and effects. */
  components?: readonly { definition: { name: string } }[]
}

/** A step whose type has been looked up, and whose refs have been filled in. */
export interface Step {
  definition: Definition
  props: Record<string, unknown>
  masks: Step[]
}

type List = 'layers' | 'masks' | 'effects'
const KINDS = { layers: 'Layer', masks: 'Mask', effects: 'Effect' }

/** The components that a list may hold, by their names. */
export function typesFor(list: List, components: LookSupplies['components'] = []): Map<string, Definition> {
  const definitions = [...Object.values(catalog), ...components.map((each) => each?.definition)]
  const fitting = (definitions as (Definition & { kind?: string })[]).filter((each) => each?.kind === KINDS[list])
  return new Map(fitting.map((each) => [each.name + KINDS[list], each]))
}

function fail(path: string, cause: string): never {
  throw new Error(`${path}: ${cause}.`)
}

const quote = (value: unknown): string => describe(value).slice(0, 80)
const isRecord = (value: unknown): boolean => typeof value === 'object' && !!value && !Array.isArray(value)

function fieldsOf(value: unknown, path: string, known: string[]): Record<string, unknown> {
  if (!isRecord(value)) fail(path || 'look', `it must be an object, not ${quote(value)}`)
  const unknown = Object.keys(value!).find((key) => !known.includes(key))
  if (unknown !== undefined)
    fail(`${path && `${path}.`}${unknown.slice(0, 80)}`, `there is no such key. There are ${known.join(', ')}`)
  return value as Record<string, unknown>
}

function readValue(value: unknown, path: string, parameter: Parameter, { refs }: LookSupplies): unknown {
  let isLoading = false
  const refuse = (given: unknown): never => fail(path, `it can't be ${quote(given)}. It accepts ${parameter.accepts}`)
  function fill(part: unknown, depth: number): unknown {
    if (Array.isArray(part)) return depth < 2 ? part.map((item) => fill(item, depth + 1)) : refuse('a list this deep')
    if (!isRecord(part))
      return /^(number|string)$/.test(typeof part) || (!depth && typeof part !== 'function') ? part : refuse(part)
    const { ref } = part as LookRef
    if (typeof ref !== 'string' || Object.keys(part!).length > 1 || /^(number|flag|mode)$/.test(parameter.kind))
      refuse(part)
    if (refs && !Object.hasOwn(refs, ref)) fail(path, `the ref ${quote(ref)} is missing. Pass it in refs`)
    // What a ref stands for may still be loading.
    isLoading ||= !refs?.[ref]
    return refs?.[ref] ?? undefined
  }
  const input = fill(value, 0)
  if (isLoading || input === undefined) return parameter.takesNull && isLoading ? (input ?? null) : input
  const isGood = (input !== null || parameter.takesNull) && parameter.parse(input) !== undefined
  return isGood ? input : refuse(input)
}

function readSteps(value: unknown = [], path: string, list: List, supplies: LookSupplies): Step[] {
  if (!Array.isArray(value)) fail(path, `it must be a list, not ${quote(value)}`)
  if (value.length > LIMITS[list]) fail(path, `there are ${value.length}, and the limit is ${LIMITS[list]}`)
  const types = typesFor(list, supplies.components)
  return Array.from(value, (item, index) => {
    const at = `${path}[${index}]`
    const { type, props = {}, masks } = fieldsOf(item, at, ['type', 'props', ...(list === 'layers' ? ['masks'] : [])])
    const definition =
      types.get(type as string) ??
      fail(`${at}.type`, `${quote(type)} is not one of ${[...types.keys()].join(', ')}. Pass your own in components`)
    const { parameters } = definition
    const values = Object.entries(fieldsOf(props, `${at}.props`, Object.keys(parameters))).map(([name, given]) => [
      name,
      readValue(given, `${at}.props.${name}`, parameters[name], supplies),
    ])
    return { definition, props: Object.fromEntries(values), masks: readSteps(masks, `${at}.masks`, 'masks', supplies) }
  })
}

function fromText(text: string): unknown {
  if (text.length > LIMITS.characters)
    fail('look', `it has ${text.length} characters, and the limit is ${LIMITS.characters}`)
  try {
    return JSON.parse(text.trim())
  } catch (error) {
    fail('look', `it is not JSON (${(error as Error).message})`)
  }
}

type CheckedLook = { document: LookDocument; layers: Step[]; effects: Step[] }

/** Throws one error, with the path and the cause. Without `refs`, a ref is taken on trust. */
export function readLook(json: unknown, supplies: LookSupplies): CheckedLook {
  const document = (typeof json === 'string' ? fromText(json) : json) as LookDocument
  // A newer version may well have keys that this one doesn't know.
  const version = isRecord(document) ? document.version : VERSION
  if (version > VERSION)
    fail('version', `the look is of version ${quote(version)}, and this rennet reads ${VERSION}. Update rennet`)
  if (version !== VERSION) fail('version', `it can't be ${quote(version)}. It must be ${VERSION}`)
  const keys = ['$schema', 'version', 'background', 'layers', 'effects']
  const { background, layers, effects } = fieldsOf(document, '', keys)
  if (background !== undefined && (isRecord(background) || !parseColor(background)))
    fail('background', `it can't be ${quote(background)}. It accepts a colour`)
  return {
    document,
    layers: readSteps(layers, 'layers', 'layers', supplies),
    effects: readSteps(effects, 'effects', 'effects', supplies),
  }
}

/** Returns the look, given its JSON as text or as an object. Otherwise it throws one error, with the path and the cause. */
export const parseLook = (json: unknown, supplies: LookSupplies = {}): LookDocument => readLook(json, supplies).document
