import Ajv from 'ajv'
import fc from 'fast-check'
import { defineLayer, Look, looks, parseLook } from 'rennet/vanilla'
import { Object3D, Texture } from 'three'
import { describe, expect, test } from 'vitest'
import { lookSchema } from '../../build/look-schema.ts'
import { ParameterState } from '../../src/core/parameter-state.js'
import * as described from '../../src/leva/descriptions.js'
import * as format from '../../src/looks/document.js'
import { runs } from '../support/random.js'

const fitsSchema = new Ajv().compile(JSON.parse(JSON.stringify(lookSchema(format, described))))
const withLayer = (layer) => ({ version: 1, layers: [{ type: 'InkLayer' }, layer] })
const toon = (props) => withLayer({ type: 'ToonLayer', props })

// These files never change. A ready look may, but then its old file still has to open.
const stored = import.meta.glob('./looks/*.json', { eager: true, query: '?raw', import: 'default' })

test.each(Object.keys(looks))('%s is JSON that fits the schema, and its file of version 1 opens', (name) => {
  expect(parseLook(JSON.stringify(looks[name]))).toEqual(looks[name])
  expect(fitsSchema(looks[name])).toBe(true)
  expect(JSON.stringify(looks[name])).not.toMatch(/"(only|except|exclude)"/)
  const file = stored[`./looks/${name}.json`]
  expect(new Look(file).layers.map((layer) => layer.constructor.name)).toEqual(
    JSON.parse(file).layers.map(({ type }) => type),
  )
})

describe('every prop goes through JSON and back', () => {
  const refs = { art: new Texture(), hero: new Object3D() }
  const samples = {
    number: () => [0.375],
    flag: ({ default: value }) => [!value],
    mode: ({ options }) => options,
    name: () => ['weight'],
    'flag or name': () => [true, 'weight'],
    color: () => ['#123456', 0x654321, [0.1, 2, 0.3]],
    vector: ({ isTarget }) => [[1, 2, 3], ...(isTarget ? [{ ref: 'hero' }] : [])],
    palette: () => [['red', [0, 1, 0], 255]],
    ids: () => [[0, 7]],
    texture: () => [{ ref: 'art' }],
    objects: () => [[{ ref: 'hero' }]],
    selector: () => ['Helmet', null, ['Helmet', { ref: 'hero' }]],
  }
  const filled = (value) => (Array.isArray(value) ? value.map(filled) : (refs[value?.ref] ?? value))
  const rows = ['layers', 'masks', 'effects'].flatMap((list) => [...format.typesFor(list)].map((row) => [...row, list]))

  test.each(rows)('%s', (type, { parameters }, list) => {
    for (const [name, parameter] of Object.entries(parameters)) {
      for (const value of samples[parameter.kind](parameter)) {
        const steps = [{ type, props: { [name]: value } }]
        const look =
          list === 'masks'
            ? { version: 1, layers: [{ type: 'TintLayer', masks: steps }] }
            : { version: 1, [list]: steps }
        expect(fitsSchema(look), name).toBe(true)
        const { layers, effects } = format.readLook(JSON.stringify(look), { refs })
        const [read, direct] = [new ParameterState(type, parameters), new ParameterState(type, parameters)]
        read.setAll({ layers, effects, masks: layers[0]?.masks }[list][0].props)
        direct.set(name, filled(value))
        expect(read.given.has(name), name).toBe(true)
        expect(read.values, name).toEqual(direct.values)
      }
    }
  })
})

test('a byte order mark and Windows line ends are only text', () =>
  expect(parseLook(`\uFEFF${JSON.stringify(looks.cel, null, 2).replaceAll('\n', '\r\n')}`)).toEqual(looks.cel))

test.each([
  [withLayer({ type: 'ToneLayer' }), /^layers\[1\]\.type: 'ToneLayer' is not one of .*ToonLayer/],
  [withLayer({ type: 'constructor' }), /^layers\[1\]\.type: /],
  [withLayer({ type: 'PaperEffect' }), /^layers\[1\]\.type: /],
  [withLayer(null), /^layers\[1\]: it must be an object/],
  [toon({ steps: 'many' }), /^layers\[1\]\.props\.steps: it can't be 'many'. It accepts a finite number/],
  [toon({ steps: null }), /^layers\[1\]\.props\.steps: /],
  [toon({ step: 2 }), /^layers\[1\]\.props\.step: there is no such key/],
  [toon({ shadowColor: { isColor: true, r: 1, g: 1, b: 1 } }), /^layers\[1\]\.props\.shadowColor: /],
  [toon({ ramp: { ref: 'toString' } }), /^layers\[1\]\.props\.ramp: the ref 'toString' is missing/],
  [toon({ only: () => true }), /^layers\[1\]\.props\.only: /],
  [
    withLayer({ type: 'TintLayer', masks: [{ type: 'SphereMask', props: { radius: [] } }] }),
    /^layers\[1\]\.masks\[0\]\.props\.radius: /,
  ],
  [
    '{"version":1,"layers":[{"type":"ToonLayer","props":{"__proto__":{"steps":5}}}]}',
    /^layers\[0\]\.props\.__proto__: there is no such key/,
  ],
  [{ version: 2, shiny: true }, /^version: .*version 2.*Update rennet/],
  [{}, /^version: /],
  [{ version: 1, background: 'blurple' }, /^background: /],
  [{ version: 1, layers: Array(33).fill({ type: 'InkLayer' }) }, /^layers: there are 33, and the limit is 32/],
  [`{"version":1}${' '.repeat(100_000)}`, /^look: .* the limit is 100000/],
  ['{"version":1', /^look: it is not JSON/],
  [null, /^look: it must be an object/],
])('a bad look gets one error with its path: %#', (look, message) =>
  expect(() => parseLook(look, { refs: {} })).toThrow(message),
)

test('any JSON in any place is read, or refused with a path', () => {
  const places = [
    (value) => value,
    withLayer,
    toon,
    ...['ramp', 'shadowColor', 'only'].map((name) => (value) => toon({ [name]: value })),
  ]
  const property = fc.property(fc.constantFrom(...places), fc.jsonValue({ maxDepth: 3 }), (place, value) => {
    try {
      parseLook(JSON.stringify(place(value)), { refs: {} })
    } catch ({ name, message }) {
      expect([name, message]).toEqual(['Error', expect.stringMatching(/^(look|version|layers\[1\])/)])
    }
  })
  fc.assert(property, { seed: 31, numRuns: runs(600) })
})

test("a user's own layer is named as the kit's are", () => {
  const StripesLayer = defineLayer({ name: 'Stripes', glsl: { color: 'surface.albedo *= 0.5;' } })
  const look = withLayer({ type: 'StripesLayer', props: { strength: 0.5 } })
  expect(() => parseLook(look)).toThrow('Pass your own in components')
  expect(new Look(look, { components: [StripesLayer] }).layers[1].strength).toBe(0.5)
})
