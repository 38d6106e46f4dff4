import { expect, test } from 'vitest'
import { parseLook } from '../../src/looks/document.js'
import { migrate } from '../../stories/playground/look/migrate.js'
import { fixture, lookOf } from './playground-driver.js'

// Each stored link holds every component of its version. Users have links like them, so they must never be edited.
test.for([1, 2])('a link of version %i becomes a look with all its steps and values', (version) => {
  const old = lookOf(fixture(`link-version-${version}.txt`).toString().trim())
  const { look, definitions, ...stage } = migrate(version, old)
  const { layers, effects, background = '#262a36', ...oldStage } = old
  expect(stage).toEqual({ lights: 'studio', clip: null, ...oldStage })
  expect(look.background).toBe(background)

  const toOld = ({ type, props, masks }) => [
    definitions[type] ? 'OwnLayer' : type.replace('BloomEffect', 'Bloom'),
    { ...props, exclude: props.exclude?.map(({ ref }) => ref) },
    ...(masks || definitions[type] ? [{ masks: masks?.map(toOld), definition: definitions[type] }] : []),
  ]
  expect(look.layers.map(toOld)).toEqual(layers)
  expect(look.effects.map(toOld)).toEqual(effects)

  const ofTheKit = (steps) => steps.filter(({ type }) => !definitions[type] && type !== 'BloomEffect')
  expect(() => parseLook({ ...look, layers: ofTheKit(look.layers), effects: ofTheKit(look.effects) })).not.toThrow()
})

test("a layer of the user's own takes the type of neither the kit's nor another", () => {
  const own = ['OwnLayer', {}, { definition: { name: 'Ink' } }]
  expect(migrate(2, { layers: [own, own] }).look.layers.map(({ type }) => type)).toEqual(['Ink2Layer', 'Ink3Layer'])
})
