import { beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { changedShare, expectSame, pixelsOf, shareOf } from '../support/pictures.js'
import { decode, visitSite } from '../support/site.js'
import {
  fixture,
  fragmentOf,
  openPlayground,
  looseFiles,
  lookOf,
  patiently,
  showing,
  sunny,
} from './playground-driver.js'

vi.setConfig({ testTimeout: 240_000, hookTimeout: 240_000 })

const site = visitSite({ width: 1000, height: 620 })
const fox = { name: 'fox.glb', bytes: fixture('meshopt.glb') }
const white = {
  name: 'white.svg',
  type: 'image/svg+xml',
  bytes: '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0z" fill="#fff"/></svg>',
}
const lime = { type: 'TintLayer', props: { color: '#00ff00', glow: 1 } }
const isLime = ([r, g, b]) => g > 0.8 && r + b < 0.5

let playground, frame
beforeAll(async () => {
  playground = await openPlayground(site, sunny)
  frame = playground.frame
})

async function show(look, rest) {
  await playground.follow(fragmentOf(showing(look, rest)))
  return playground.settled()
}
const said = (role) => expect.poll(async () => (await frame.getByRole(role).allTextContents()).join(), patiently)
const control = (prop) => frame.locator(`input[id$=".${prop}"]`)
async function type(prop, text) {
  await control(prop).fill(text)
  await control(prop).press('Enter')
}
async function open(...files) {
  await playground.drop(...files)
  await expect.poll(async () => (await playground.present()).file, patiently).toBe(files[0].name)
}

test('a saved look holds only what was changed, and opens when it is dropped', async () => {
  const look = {
    version: 1,
    background: '#8ec5ea',
    layers: [{ ...lime, masks: [{ type: 'SphereMask', props: { center: { ref: 'player' } } }] }],
    effects: [{ type: 'PaletteEffect', props: { exclude: [{ ref: 'Body' }] } }],
  }
  await show(look)
  await show((await playground.present()).look)
  const picture = await playground.settled()
  const bytes = await playground.save('Save look')
  expect(JSON.parse(bytes)).toEqual(look)
  const [, inline] = /^<Look look=\{(.*)\} refs=\{refs\} background \/>$/.exec(await playground.copy('Copy <Look>'))
  expect(JSON.parse(inline)).toEqual(look)

  await show({})
  await playground.drop({ name: 'look.json', bytes })
  await said('status').toContain('Sphere mask’s center “player”')
  await playground.returnsTo(picture)
})

test('a colour with an alpha is taken without it', async () => {
  await show({ layers: [lime] })
  for (const text of ['#0000ff80', '#0000ff40']) {
    await type('color', text)
    await expect.poll(() => control('color').inputValue(), patiently).toBe('#0000ff')
    expect((await playground.present()).look.layers[0].props.color).toBe('#0000ff')
  }
})

test('a link says that it lacks an image', async () => {
  await playground.follow(fragmentOf({ ...sunny, layers: [['TintLayer', {}, { masks: [['TextureMask', {}]] }]] }))
  await said('status').toContain('Missing here: Texture mask’s map')
})

test('a link waits for its own file, beside another and through a reload, and keeps its pose', async () => {
  await open(white)
  const stage = { model: null, file: fox.name, camera: [3, 1, 4], clip: { name: 'Run', time: 0.2 } }
  await show({}, stage)
  await said('status').toContain('made on “fox.glb”, which isn’t stored with it. It is shown on “white.svg”')
  await site.page.reload()
  await said('status').toContain('made on “fox.glb”')
  await playground.drop(fox)
  await said('status').toBe('')
  expect(await playground.present()).toMatchObject(stage)
  await show({}, stage)
  await said('status').toBe('')
})

test('an image keeps its white, and a layer that can’t work on it says so', async () => {
  const definitions = { MineLayer: { name: 'Mine', glsl: { color: '\nsurface.albedo = vNormal;' } } }
  await show({ layers: [{ type: 'MineLayer' }, { type: 'ToonLayer' }] }, { definitions })
  await open(white)
  await said('note').toMatch(/doesn’t compile on this subject.*has no lighting/)
  await expect.poll(() => frame.locator('output').textContent(), patiently).toMatch(/color, line 2: .*vNormal/)
  const whiteShare = async () => shareOf(await playground.settled(), (pixel) => pixel.every((part) => part === 1))
  expect(await whiteShare()).toBeGreaterThan(0.1)
  await playground.add('effect', 'Bloom')
  await type('intensity', '0')
  expect(await whiteShare()).toBeGreaterThan(0.1)
})

test('a layer that is aimed at a part that the model lacks says so', async () => {
  await show({ layers: [{ type: 'TintLayer', props: { only: 'Cape' } }] }, { model: 'mouse' })
  await said('note').toBe('')
  await playground.button('knot').click()
  await said('note').toContain('only names “Cape”')
})

test('Reset returns to the shelf’s value after a reload', async () => {
  await show({})
  await playground.stopDrawing()
  await playground.button('cel').click()
  await playground.button('Toon').click()
  await type('steps', '5')
  expect(await playground.copy('Copy <Look>')).toContain('"steps":5')
  await site.page.reload()
  await playground.button('Toon').click()
  expect(await control('steps').inputValue()).toBe('5')
  await playground.button('Reset').click()
  await expect.poll(() => control('steps').inputValue(), patiently).toBe('2')
  await playground.follow(fragmentOf(sunny))
})

test('keys add one layer, and a double click removes one', async () => {
  await show({})
  await playground.button('Add layer').focus()
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter']) await site.page.keyboard.press(key)
  await site.page.keyboard.type('Tint\n')
  expect(await playground.steps()).toEqual(['ColorNoise', 'Tint'])
  await show({ layers: [lime, lime, lime] })
  await playground.button('Remove Tint').nth(1).dblclick()
  expect(await playground.steps()).toHaveLength(2)
})

test('the button for a file is in sight in a narrow window', async () => {
  const bar = await frame.getByLabel('Model', { exact: true }).boundingBox()
  const { x, width } = await frame.getByRole('button', { name: /^Drop or choose/ }).boundingBox()
  expect([x >= bar.x, x + width <= bar.x + bar.width]).toEqual([true, true])
})

test('a drop of several models asks which to open', async () => {
  await show({})
  await playground.drop(fox, ...looseFiles())
  await playground.button('square.gltf').click()
  await expect.poll(async () => (await playground.present()).file, patiently).toBe('square.gltf')
})

test.for(['perspective', 'orthographic'])(
  'Compare shows the plain model on the left, as the %s camera moves',
  async (projection) => {
    await show({ layers: [lime] }, { projection })
    await playground.button('Compare').click()
    const { x, y } = await frame.locator('canvas').first().boundingBox()
    await site.page.mouse.move(x + 30, y + 100)
    await site.page.mouse.down()
    await site.page.mouse.move(x + 60, y + 120)
    await site.page.mouse.up()
    await site.page.mouse.wheel(0, 200)
    await frame.locator('.playground-plain canvas[data-drawn]').waitFor()
    const left = ({ width, ...picture }) => ({
      data: Float32Array.from(
        pixelsOf({ width, ...picture })
          .filter((_, at) => at % width < width / 2 - 20 && at > 50 * width)
          .flatMap(([r, g, b]) => [r, g, b, 1]),
      ),
    })
    const split = await playground.settled()
    expect(shareOf(split, isLime)).toBeGreaterThan(0.02)
    await playground.button('Compare').click()
    await playground.button('Remove Tint').click()
    expect(changedShare(left(split), left(await playground.settled()), 4 / 255)).toBeLessThan(0.005)
    expect(Math.hypot(...(await playground.present()).camera)).toBeGreaterThan(6.1)
  },
)

test('the island brings its water, which stays under a look from the shelf', async () => {
  await show({})
  await playground.stopDrawing()
  await playground.button('island').click()
  await expect.poll(playground.steps, patiently).toEqual(['Water'])
  await playground.button('cel').click()
  expect(await playground.steps()).toEqual(expect.arrayContaining(['Water', 'Toon']))
  await playground.button('knot').click()
  await expect.poll(playground.steps, patiently).not.toContain('Water')
  await playground.follow(fragmentOf(sunny))
})

test('a Wind drives a sway, after a link has written out its defaults too', async () => {
  const layers = [{ type: 'SwayLayer', props: { amplitude: 0.6 } }]
  const east = await show({ layers }, { wind: { time: 3 } })
  const link = await playground.present()
  const west = await show(link.look, { wind: { time: 3, direction: [-1, 0, 0] } })
  expect(changedShare(east, west)).toBeGreaterThan(0.01)
  expectSame(await show(link.look, link), east)
})

test('WebGPURenderer draws the same look, with effects and a layer of one’s own', async () => {
  const definitions = { MineLayer: { name: 'Mine', glsl: { color: 'surface.albedo = vec3(0.8, 0.1, 0.1);' } } }
  const look = { layers: [{ type: 'MineLayer' }], effects: [{ type: 'DissolveEffect', props: { speed: 0 } }] }
  const onWebGL = await show(look, { definitions })
  const old = await frame.locator('canvas').elementHandle()
  await frame.getByLabel('Renderer').selectOption('WebGPU')
  await old.waitForElementState('hidden')
  const difference = () =>
    expect.poll(async () => changedShare(await playground.picture(), onWebGL, 8 / 255), patiently)
  await difference().toBeLessThan(0.03)
  await playground.button('Remove Dissolve').click()
  await playground.settled()
  await difference().toBeLessThan(0.03)
  await frame.getByLabel('Renderer').selectOption('WebGL')
  await playground.settled()
})

test('the shelf shows a look on the present subject', async () => {
  await show({})
  const tile = playground.button('cel').locator('span')
  const preview = async () =>
    (await vi.waitUntil(() => tile.evaluate(({ style }) => style.backgroundImage), patiently)).split(',')[1]
  const orange = async () =>
    shareOf(decode(Buffer.from(await preview(), 'base64')), ([r, g, b]) => r > g + 0.15 && r > b + 0.3)
  await tile.evaluate(() => (document.documentElement.dataset.previews = ''))
  onTestFinished(() => tile.evaluate(() => delete document.documentElement.dataset.previews))
  expect(await orange()).toBe(0)
  await open(fox)
  expect(await orange()).toBeGreaterThan(0.02)
})

test.for([1, 2])('a tab that was kept in version %i opens whole', async (version) => {
  const link = fixture(`link-version-${version}.txt`).toString().trim()
  await site.page.goto(`${site.url}index.json`)
  await site.page.evaluate(
    (fragment) => {
      sessionStorage.clear()
      sessionStorage.setItem('rennet-playground', fragment)
    },
    link.slice(link.indexOf('#')),
  )
  await playground.stopDrawing()
  await site.page.goto(site.url + link.split('#')[0])
  const { look, model, camera } = await playground.present()
  await site.page.goto(`${site.url}index.json`)
  const old = lookOf(link)
  const valuesOf = ([, { exclude, ...props }, { masks } = {}]) => ({
    props: { ...props, ...(exclude?.length && { exclude: exclude.map((ref) => ({ ref })) }) },
    ...(masks && { masks: masks.map(valuesOf) }),
  })
  expect({ model, camera, ...look }).toMatchObject({
    model: old.model,
    camera: old.camera,
    layers: old.layers.map(valuesOf),
    effects: old.effects.map(valuesOf),
  })
})
