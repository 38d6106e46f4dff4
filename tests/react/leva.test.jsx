import { LevaPanel, levaStore, useCreateStore } from 'leva'
import { act } from 'react'
import { createRoot } from 'react-dom/client'
import { rennetPresets } from 'rennet'
import { useTechniqueControls } from 'rennet/leva'
import { afterEach, expect, test, vi } from 'vitest'
import { descriptions } from '../../src/leva/descriptions.js'
import { sampler } from '../support/art.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'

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

test("with no store, leva's own panel appears and drives the props", async () => {
  function Alone() {
    props = useTechniqueControls('RennetMaterial')
    return null
  }
  await act(async () => root.render(<Alone />))
  expect(document.querySelector('#leva__root [id="RennetMaterial.mixy"]')).not.toBeNull()
  await act(async () => levaStore.setValueAtPath('RennetMaterial.mixy', 0.25, true))
  expect(props.mixy).toBe(0.25)
})
