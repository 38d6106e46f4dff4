import { LevaPanel, levaStore, useCreateStore } from 'leva'
import { act } from 'react'
import { createRoot } from 'react-dom/client'
import { defineLayer, defineMask, defineMaterial, param, rennetPresets, SphereMask, TintLayer, Wind } from 'rennet'
import { PointillismEffect } from 'rennet/effects'
import { useTechniqueControls } from 'rennet/leva'
import { Color, Object3D } from 'three'
import { afterEach, expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { descriptions } from '../../src/leva/descriptions.js'
import { sampler } from '../support/art.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { stripes } from '../support/own-layers.js'

failOnConsoleMessages()
globalThis.IS_REACT_ACT_ENVIRONMENT = true

const page = document.body.appendChild(document.createElement('div'))
const root = createRoot(page)
let props, store

function Panel({ name, initial }) {
  store = useCreateStore()
  props = useTechniqueControls(name, { initial, store })
  return <LevaPanel store={store} />
}

const mount = (initial, name = 'RennetMaterial') =>
  act(async () => root.render(<Panel name={name} initial={initial} />))
const turn = (path, value) => act(async () => store.setValueAtPath(path, value, true))
const press = (label) =>
  act(async () => [...page.querySelectorAll('button')].find((button) => button.textContent === label).click())

async function copiedJsx() {
  const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue()
  await press('Copy JSX')
  return write.mock.lastCall[0]
}

afterEach(() => act(async () => root.render(null)))

test.each(Object.keys(descriptions))(
  '%s has an explained control for every prop, and loads every preset exactly',
  async (name) => {
    await mount(undefined, name)
    expect(await copiedJsx()).toBe(`<${name} />`)
    for (const key of Object.keys(descriptions[name].parameters))
      expect(store.getInput(`${name}.${key}`).hint, key).toMatch(/\w.*\.$/)
    for (const [preset, values] of Object.entries(descriptions[name].presets)) {
      await turn(`${name}.preset`, preset)
      expect(props).toEqual(values)
      expect(store.get(`${name}.preset`)).toBe(preset)
    }
  },
)

test('Copy JSX has only what differs from the defaults', async () => {
  await mount({ scale: 0.5, top: 'crimson', clamp: false })
  await turn('RennetMaterial.minDist', 0.25)
  await turn('RennetMaterial.saturation', 'preserve')
  expect(props).toEqual({ scale: 0.5, top: 'crimson', clamp: false, minDist: 0.25, saturation: 'preserve' })
  expect(await copiedJsx()).toBe('<RennetMaterial minDist={0.25} top="crimson" clamp={false} saturation="preserve" />')
})

test('Reset returns to the initial props, even those beyond a slider', async () => {
  await mount({ glow: 50 })
  await turn('RennetMaterial.preset', 'original')
  await turn('RennetMaterial.mixy', 0.1)
  expect(props).toEqual({ ...rennetPresets.original, mixy: 0.1 })
  await press('Reset')
  expect(props).toEqual({ glow: 50 })
})

test('a preset keeps a colour that no preset sets, and the defaults drop it', async () => {
  await mount({ center: '#4c5a6c', top: 'crimson' })
  await turn('RennetMaterial.preset', 'acid')
  expect(props).toEqual({ ...rennetPresets.acid, center: '#4c5a6c' })
  expect(store.get('RennetMaterial.preset')).toBe('acid')
  await turn('RennetMaterial.preset', '(defaults)')
  expect(props).toEqual({})
})

test("after Reset, an unset prop doesn't show the last preset's value", async () => {
  await mount()
  const before = store.getInput('RennetMaterial.colFlip').value
  await turn('RennetMaterial.preset', 'original')
  await press('Reset')
  expect(store.getInput('RennetMaterial.colFlip')).toMatchObject({ value: before, disabled: true })
  expect(props).toEqual({})
})

test('a changed initial value moves its control and no other', async () => {
  await mount({ glow: 1 })
  await turn('RennetMaterial.glow', 2)
  await mount({ glow: 1, center: 'teal' })
  expect(props).toEqual({ glow: 2, center: 'teal' })
  expect(store.get('RennetMaterial.center')).toBe('#008080')
})

test('a palette grows and shrinks within its limits', async () => {
  await mount({ colors: ['red', 'blue'] }, 'IridescentLayer')
  await press('−')
  await press('+')
  expect(await copiedJsx()).toBe('<IridescentLayer colors={["#ff0000", "#0000ff", "#ffffff"]} />')
})

test('an image control gives a texture, keeps it past a bad file, and is cleared by Reset', async () => {
  const choose = async (address) => {
    await turn('DissolveLayer.noiseMap', address)
    await act(() =>
      Object.assign(new Image(), { src: address })
        .decode()
        .catch(() => {})
        .then(() => new Promise((done) => setTimeout(done, 200))),
    )
  }
  await mount({}, 'DissolveLayer')
  await choose(URL.createObjectURL(await new Promise((done) => sampler().toBlob(done))))
  expect(props.noiseMap.image.width).toBe(16)
  expect(await copiedJsx()).toBe('<DissolveLayer noiseMap={noiseMap} />')
  await choose(URL.createObjectURL(new Blob(['not a picture'])))
  expect(takeMessages()).toEqual([expect.stringContaining("noiseMap isn't an image")])
  expect(props.noiseMap.image.width).toBe(16)
  await press('Reset')
  expect(props).toEqual({})
})

test('a selector is names between commas, and none while it is empty', async () => {
  await mount({ only: 'gold', except: ['Cape, left', 'Sword'] }, 'TintLayer')
  expect(props).toEqual({ only: 'gold', except: ['Cape, left', 'Sword'] })
  await turn('TintLayer.only', ' Helmet,Left arm, ')
  await turn('TintLayer.except', '')
  await turn('TintLayer.blend', 'screen')
  expect(await copiedJsx()).toBe('<TintLayer blend="screen" only={["Helmet", "Left arm"]} />')
})

test.each(['red', '/a/', '"} onClick={go} x={"', 'a&amp;b', 'back\\slash'])('the name %s stays text', async (name) => {
  await mount({ only: 'tan' }, 'TintLayer')
  await turn('TintLayer.only', name)
  expect(props).toEqual({ only: name })
  expect(await copiedJsx()).toBe(`<TintLayer only=${name === 'red' ? '"red"' : `{${JSON.stringify(name)}}`} />`)
})

test('a RegExp stays one when a name is typed beside it', async () => {
  await mount({ only: /Arm{1,2}/i }, 'TintLayer')
  await turn('TintLayer.only', `${store.get('TintLayer.only')}, Cape`)
  expect(await copiedJsx()).toBe('<TintLayer only={[/Arm{1,2}/i, "Cape"]} />')
})

const target = new Object3D()
test.each([
  ['TintLayer', 'only', () => /Helmet/, '{/Helmet/}', 'glow'],
  ['TintLayer', 'except', () => () => true, '{except}', 'glow'],
  ['SphereMask', 'center', () => ({ current: target }), '{center}', 'radius'],
  ['PlaneMask', 'origin', () => new Object3D(), '{origin}', 'softness'],
  ['SwayLayer', 'pushers', () => [{ current: target }], '{pushers}', 'gust'],
])('%s passes on an inline %s, through renders and presets', async (name, key, make, written, other) => {
  let given
  let renders = 0
  function Inline() {
    if (++renders > 30) throw new Error('It loops.')
    store = useCreateStore()
    props = useTechniqueControls(name, { initial: { [key]: (given = make()) }, store })
    return <LevaPanel store={store} />
  }
  await act(async () => root.render(<Inline />))
  await turn(`${name}.preset`, '(defaults)')
  await turn(`${name}.${other}`, 0.5)
  await act(async () => root.render(<Inline />))
  expect(props).toEqual({ [key]: given, [other]: 0.5 })
  expect(await copiedJsx()).toContain(` ${key}=${written} `)
})

test('a point is a control until it is given an object, and again after', async () => {
  await mount({ center: [1, 2, 3] }, SphereMask)
  await mount({ center: target }, SphereMask)
  expect(props.center).toBe(target)
  await mount({}, SphereMask)
  expect(props).toEqual({})
  await turn('SphereMask.center', [0, 1, 0])
  expect(await copiedJsx()).toBe('<SphereMask center={[0, 1, 0]} />')
})

test("an attribute's name is text, even one that names a colour", async () => {
  await mount({ name: 'snow' }, 'AttributeMask')
  await turn('AttributeMask.name', 'wetness')
  await turn('AttributeMask.invert', true)
  expect(await copiedJsx()).toBe('<AttributeMask name="wetness" invert />')
})

const StripesLayer = defineLayer(stripes)
const ownMask = { name: 'Sphere', parameters: { preset: param.number(1) }, glsl: { mask: 'surface.mask = $preset;' } }
test.each([
  ['StripesLayer', StripesLayer, 'count'],
  ['StripesMaterial', defineMaterial(StripesLayer), 'count'],
  ['SphereMask', defineMask(ownMask), 'preset'],
  ['TintLayer', TintLayer, 'glow'],
  ['PointillismEffect', PointillismEffect, 'near'],
  ['Wind', Wind, 'speed'],
])('%s is tuned by its component', async (name, component, key) => {
  await mount({}, component)
  await turn(`${name}.${key}`, 1.5)
  expect(await copiedJsx()).toBe(`<${name} ${key}={1.5} />`)
})

test("a user's presets are offered, and leave the aim alone", async () => {
  await mount({}, StripesLayer)
  await turn('StripesLayer.only', 'Cape')
  await turn('StripesLayer.preset', 'candy')
  expect(props).toEqual({ ...stripes.presets.candy, only: 'Cape' })
})

test("with no store, leva's own panel appears and drives the props", async () => {
  function Alone() {
    props = useTechniqueControls('RennetMaterial')
    return null
  }
  await act(async () => root.render(<Alone />))
  expect(document.querySelector('#leva__root [id="RennetMaterial.minDist"]')).not.toBeNull()
  await act(async () => levaStore.setValueAtPath('RennetMaterial.mixy', 0.25, true))
  expect(props.mixy).toBe(0.25)
})

const field = (path) => page.querySelector(`[id="${path}"]`)
const shown = () => store.getVisiblePaths().map((path) => path.split('.')[1])

test.each(Object.keys(descriptions))('%s opens with its buttons and at most 8 props', async (name) => {
  await mount(undefined, name)
  expect(shown()[0]).toBe('(buttons)')
  expect(shown().filter((key) => key in descriptions[name].parameters).length).toBeLessThanOrEqual(8)
})

test('the fold holds the rest, and a mode hides what it ignores', async () => {
  await mount({}, 'DissolveLayer')
  expect(shown()).not.toContain('threshold')
  await press('▸ More')
  expect(shown()).toContain('threshold')
  expect(shown().filter((key) => /origin|direction/.test(key))).toEqual([])
  await turn('DissolveLayer.shape', 'radial')
  expect(shown().filter((key) => /origin|direction/.test(key))).toEqual(['origin'])
})

test("a user's definition lays out its panel", async () => {
  const panel = { main: ['ink'], showIf: { ink: ({ count }) => count > 1 } }
  await mount({}, defineLayer({ ...stripes, panel }))
  expect(shown()).toEqual(['(buttons)', 'preset', 'ink', '(more)'])
  await turn('StripesLayer.count', 1)
  expect(shown()).not.toContain('ink')
})

test.each([
  ['RennetMaterial', 'minDist', '0.155', '{0.155}'],
  ['RennetMaterial', 'scale', '0.004', '{0.004}'],
  ['SphereMask', 'center', '1.2345', '{[1.2345, 0, 0]}'],
])("%s's %s shows, draws and copies %s as it was typed", async (name, key, text, written) => {
  await mount(name === 'SphereMask' ? { center: [0, 0, 0] } : {}, name)
  const input = field(`${name}.${key}`)
  globalThis.IS_REACT_ACT_ENVIRONMENT = false
  await userEvent.fill(input, text)
  await userEvent.keyboard('{Enter}')
  await userEvent.tab()
  globalThis.IS_REACT_ACT_ENVIRONMENT = true
  expect([input.value, [props[key]].flat()[0]]).toEqual([text, +text])
  expect(await copiedJsx()).toBe(`<${name} ${key}=${written} />`)
})

test('sums and colours are copied short', async () => {
  await mount({ center: new Color('#131c3f'), top: 0x123456, bottom: new Color(1 / 3, 0, 2) })
  await turn('RennetMaterial.minDist', 0.1 + 0.2)
  expect(props.minDist).toBe(0.3)
  expect(await copiedJsx()).toBe(
    '<RennetMaterial center="#131c3f" minDist={0.3} top="#123456" bottom={[0.333333, 0, 2]} />',
  )
})

test('the preset box names only what applies, and a preset leaves progress alone', async () => {
  await mount({ progress: 0.4 }, 'DissolveEffect')
  await turn('DissolveEffect.preset', 'iris')
  expect(props).toMatchObject({ shape: 'radial', progress: 0.4 })
  await turn('DissolveEffect.progress', 0.6)
  expect(store.get('DissolveEffect.preset')).toBe('iris')
  await turn('DissolveEffect.cells', 5)
  expect(field('DissolveEffect.preset').selectedOptions[0].text).toBe('(edited)')
  await turn('DissolveEffect.preset', 'iris')
  expect(props.cells).toBe(48)
})

test('a store that outlives the hook gives the same look back', async () => {
  function Tuned() {
    props = useTechniqueControls('RennetMaterial', { initial: { glow: 50, top: 'gold' }, store })
    return null
  }
  function Frame({ children }) {
    store = useCreateStore()
    return children
  }
  await act(async () => root.render(<Frame children={<Tuned />} />))
  await turn('RennetMaterial.preset', 'original')
  await turn('RennetMaterial.center', '#123456')
  await act(async () => store.disableInputAtPath('RennetMaterial.center', false))
  const before = props
  await act(async () => root.render(<Frame />))
  await act(async () => root.render(<Frame children={<Tuned />} />))
  expect(props).toEqual({ ...before, center: '#123456' })
})

test('two panels share no ids, so a dot switches its own control', async () => {
  await act(async () => root.render([1, 2].map((key) => <Panel key={key} name="RennetMaterial" />)))
  const ids = [...page.querySelectorAll('[id]')].map(({ id }) => id)
  expect(new Set(ids).size).toBe(ids.length)
  await act(async () => [...page.querySelectorAll('label[for$="__disable"]')].at(-1).click())
  expect(store.getInput('RennetMaterial.center').disabled).toBe(false)
})

test('a texture control names a file that is no picture', async () => {
  await mount({}, 'TextureMask')
  globalThis.IS_REACT_ACT_ENVIRONMENT = false
  await userEvent.upload(field('TextureMask.map'), new File(['text'], 'notes.txt'))
  await expect.poll(() => page.querySelector('[role=alert]')?.textContent).toContain('“notes.txt” isn’t a picture')
  globalThis.IS_REACT_ACT_ENVIRONMENT = true
  expect(props).toEqual({})
})
