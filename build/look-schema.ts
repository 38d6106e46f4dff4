// Writes dist/look.schema.json from the definitions, so that an editor completes a look.
import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Plugin } from 'vite'
import type { Parameter } from '../src/core/parameters.ts'
import type * as Descriptions from '../src/leva/descriptions.ts'
import type * as Document from '../src/looks/document.ts'

const listOf = (items: object, minItems?: number, maxItems?: number): object => ({
  type: 'array',
  items,
  minItems,
  maxItems,
})
const record = (properties: object, ...required: string[]): object => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
})
const shared = (name: string): object => ({ $ref: `#/definitions/${name}` })

const [number, text, triple] = [{ type: 'number' }, { type: 'string' }, listOf({ type: 'number' }, 3, 3)]

/** The spellings that a kind of prop may have. Only those that its parser takes are kept. */
function spellingsOf({ kind, options, range, parse }: Parameter): object[] {
  if (options) return [{ enum: options }]
  const either: Record<string, object[]> = {
    number: [number, ...(parse(true) === undefined ? [] : [{ type: 'boolean' }])],
    flag: [{ type: 'boolean' }],
    name: [text],
    'flag or name': [{ type: 'boolean' }, text],
    color: [shared('color'), shared('ref')],
    vector: [triple, number, shared('ref')],
    palette: [listOf(shared('color'), ...(range ?? [])), shared('ref')],
    ids: [listOf({ type: 'integer' }), shared('ref')],
    texture: [shared('ref')],
    objects: [shared('ref'), listOf(shared('ref'))],
    selector: [text, { type: 'null' }, shared('ref'), listOf({ anyOf: [text, shared('ref')] })],
  }
  if (!either[kind]) throw new Error(`The schema has no spelling for a prop of the kind ${kind}.`)
  return either[kind]
}

export function lookSchema(
  { LIMITS, VERSION, typesFor }: typeof Document,
  { descriptions }: typeof Descriptions,
): object {
  function steps(list: 'layers' | 'masks' | 'effects'): object {
    const types = [...typesFor(list)].map(([type, { parameters }]) => {
      const { meanings } = descriptions[type as keyof typeof descriptions]
      const props = Object.entries(parameters).map(([name, parameter]) => [
        name,
        { description: meanings[name], default: parameter.default, anyOf: spellingsOf(parameter) },
      ])
      const masks = list === 'layers' && { masks: shared('masks') }
      return record({ type: { const: type }, props: record(Object.fromEntries(props)), ...masks }, 'type')
    })
    // A user's own component may have any props.
    const own = {
      type: 'object',
      properties: { type: { ...text, not: { enum: [...typesFor(list).keys()] } } },
      required: ['type'],
    }
    return listOf({ anyOf: [...types, own] }, 0, LIMITS[list])
  }
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A rennet look',
    ...record(
      {
        $schema: text,
        version: { const: VERSION },
        background: shared('color'),
        layers: steps('layers'),
        effects: steps('effects'),
      },
      'version',
    ),
    definitions: { color: { anyOf: [text, number, triple] }, ref: record({ ref: text }, 'ref'), masks: steps('masks') },
  }
}

/** The definitions import GLSL, so they are read from what the library's build has just written. */
export const lookSchemaFile: Plugin = {
  name: 'rennet:look-schema',
  apply: (config) => !!config.build?.lib,
  async writeBundle({ dir }, files) {
    if (!files['looks/document.js']) return
    const load = (path: string): Promise<never> => import(pathToFileURL(resolve(dir!, path)).href) as never
    const schema = lookSchema(await load('looks/document.js'), await load('leva/descriptions.js'))
    writeFileSync(join(dir!, 'look.schema.json'), JSON.stringify(schema))
  },
}
