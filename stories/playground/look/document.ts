// Between the steps in the panel and a look document.
import { parseLook, type LookDocument, type LookStep } from 'rennet'
import type { Texture } from 'three'
import { parseColor } from '../../../src/core/parameters.js'
import { plainProp } from '../../../src/leva/to-jsx.js'
import { componentOf, type OwnSource } from '../own/source.js'
import { stepsOf, studio, type Lists, type Look } from './look.js'
import { freeType } from './migrate.js'
import {
  bloom,
  createStep,
  isDefault,
  isDrawable,
  isExclude,
  labelOf,
  parametersOf,
  type Props,
  type Step,
  type StepName,
} from './steps.js'

/** The part of the Playground's state that a look document holds. */
export type Style = Pick<Look, 'background' | 'layers' | 'effects'>

/** The layers of the user's own that a document names, by their types. */
export type Definitions = Record<string, OwnSource>

/** Bloom is not the kit's. A link holds it as it would a user's own effect. */
const BLOOM = 'BloomEffect'

/** A step's props as JSON. A part to exclude, and an image, are refs by their names. */
export function writeProps(step: Step, withDefaults: boolean): NonNullable<LookStep['props']> {
  const entries = Object.entries(parametersOf(step)).map(([prop, parameter]) => {
    const value = step.props[prop]
    if (value === undefined && step.unfilled?.[prop]) return [prop, step.unfilled[prop]]
    if (parameter.kind === 'texture') return [prop, value && { ref: (value as Texture).name }]
    if (parameter.kind === 'objects') {
      const names = isExclude(step, prop) ? ((value ?? []) as string[]) : []
      return [prop, names.length ? names.map((ref) => ({ ref })) : undefined]
    }
    if (!isDefault(step, prop)) return [prop, value]
    return [prop, withDefaults ? plainProp(parameter, parameter.default) : undefined]
  })
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}

/**
 * The document that `<Look>` takes. One `forLink` has Bloom too, and every default, so that it keeps its picture when a
 * release changes them.
 */
export function toDocument(
  { background, layers, effects }: Style,
  { forLink = false } = {},
): { look: LookDocument; definitions: Definitions } {
  const definitions: Definitions = {}
  function write(step: Step): LookStep {
    const type = step.own ? freeType(step.own.name, definitions) : step.name === 'Bloom' ? BLOOM : step.name
    if (step.own) definitions[type] = step.own
    const props = writeProps(step, forLink)
    const masks = step.masks.filter((mask) => forLink || isDrawable(mask) || mask.unfilled?.map).map(write)
    return { type, ...(Object.keys(props).length > 0 && { props }), ...(masks.length > 0 && { masks }) }
  }
  const kept = effects.filter(({ name }) => forLink || name !== 'Bloom')
  const look = {
    version: 1,
    background,
    layers: layers.map(write),
    ...(kept.length > 0 && { effects: kept.map(write) }),
  }
  return { look, definitions }
}

/** The names of the refs in a value. */
export const refsIn = (value: unknown): string[] =>
  [value].flat(2).flatMap((part) => (part as { ref?: string } | null)?.ref ?? [])

/** Takes JSON, as text or as an object. Throws what `parseLook` throws. */
export function fromDocument(json: unknown, definitions: Definitions = {}): Style {
  const components = [
    ...Object.entries(definitions).map(([type, source]) => ({
      definition: { ...componentOf(source).definition, name: type.replace(/Layer$/, '') },
    })),
    { definition: { name: 'Bloom', kind: 'Effect', parameters: bloom.parameters } },
  ]
  const { background = studio.background, layers = [], effects = [] } = parseLook(json, { components })

  function read({ type, props: given = {}, masks = [] }: LookStep): Step {
    const own = Object.hasOwn(definitions, type) ? definitions[type] : undefined
    const name = (own ? 'OwnLayer' : type === BLOOM ? 'Bloom' : type) as StepName
    const [props, unfilled]: Props[] = [{}, {}]
    for (const [prop, value] of Object.entries(given)) {
      if (isExclude({ name, own }, prop)) props[prop] = refsIn(value)
      else if (refsIn(value).length) unfilled[prop] = value
      else if (value !== undefined) props[prop] = value
    }
    return createStep(name, props, { own, unfilled, masks: masks.map(read) })
  }
  return {
    background: `#${parseColor(background)!.getHexString()}`,
    layers: layers.map(read),
    effects: effects.map(read),
  }
}

/** What a step lacks of the images and objects that stood beside its look, as `map “moss.png”`. */
export function lackedBy(step: Step): string[] {
  const named = Object.entries(step.unfilled ?? {})
    .filter(([prop]) => step.props[prop] === undefined)
    .map(([prop, value]) => `${prop} “${refsIn(value).join('”, “')}”`)
  return named.length || isDrawable(step) ? named : ['map']
}

/** A sentence on all that a look lacks, if anything. */
export function missingFrom(look: Lists): string | undefined {
  const missing = stepsOf(look).flatMap((step) => lackedBy(step).map((what) => `${labelOf(step)}’s ${what}`))
  return missing.length ? `A look carries no images or objects. Missing here: ${missing.join(', ')}.` : undefined
}
