// Turns a stage that works on `surface` into code for three's shader.
import { WRITES } from '../core/stages.js'
import { isFlat, PLACES } from '../scene/space.js'
import type { ShaderPart } from './part.js'
import {
  ambientFields,
  lampFields,
  colorFields,
  earlyFields,
  lightFields,
  vertexFields,
  type Fields,
} from './surface-fields.js'

export const fieldsOf = {
  vertex: vertexFields,
  sample: earlyFields,
  coverage: earlyFields,
  color: colorFields,
  lamp: lampFields,
  ambient: ambientFields,
  light: lightFields,
} satisfies Record<string, Fields>

export type Stage = keyof typeof fieldsOf

export const namesIn = (code: string): string[] => [...new Set(code.match(/(?<=\bsurface\s*\.\s*)\w+/g))]

/** Fills in `surface.place`, so that a shader carries only the place that it reads. */
export function withPlace(code: string, space: unknown): string {
  let place = `surface.${PLACES[space as string] ?? 'modelPosition'}`
  if (isFlat(space)) place = `vec3(${place}, 0.0)`
  if (space === 'uv') place = `(RN_HAS_UV ? ${place} : surface.objectPosition)`
  return code.replace(/\bsurface\s*\.\s*place\b/g, () => place)
}

export const assigns = (code: string, name: string): boolean =>
  new RegExp(`\\bsurface\\s*\\.\\s*${name}\\b(\\.\\w+|\\[[^\\]]*\\])*\\s*([-+*/]?=(?!=)|\\+\\+|--)`).test(code)

/** Which fields a layer's stage writes. A function may write those that are passed to it, if it has `out` parameters. */
export const writtenIn = (code: string, stage: string, head = ''): string[] =>
  [...WRITES[stage]!, 'glow', 'unlit'].filter(
    (name) =>
      assigns(code, name) ||
      (/\b(in)?out\s/.test(head) && new RegExp(`[(,]\\s*surface\\.${name}(\\.\\w+)?\\s*[,)]`).test(code)),
  )

/** One NaN would turn a bloomed frame black, so a number that isn't finite changes nothing. */
export const ifFinite = (type: string, value: string, otherwise: string): string =>
  type === 'float'
    ? `(abs(${value}) < 1e30 ? ${value} : ${otherwise})`
    : `mix(${otherwise}, ${value}, lessThan(abs(${value}), vec3(1e30)))`

/**
 * Runs `code` in a block of its own, on a `surface` that has just the fields which it names. `write` gives the line
 * that takes each written field back.
 */
export function onSurface(
  stage: Stage,
  code: string,
  fields: Fields,
  written: string[],
  write: (name: string, type: string, at: string) => string,
): ShaderPart[] {
  const used = namesIn(code).map((name) => ({ name, ...fields[name]! }))
  const members = used.map(({ type, name }) => `${type} ${name};`).join('')
  const lines = [
    '{',
    ...used.map(({ before }) => before),
    members && `struct RnSurface {${members}} surface = RnSurface(${used.map(({ at }) => at)});`,
    `{\n${code}\n}`,
    ...used.flatMap(({ name, type, at, after }) => (written.includes(name) ? [write(name, type, at), after] : [])),
    // Equal text is inserted once, and this makes it the layer's own.
    '} // $rnStage',
  ]
  return [...used.flatMap(({ needs = [] }) => needs), { [stage]: lines.filter(Boolean).join('\n') }]
}
