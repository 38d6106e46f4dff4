import bunny from '@pmndrs/assets/models/bunny.glb.js'
import { buildSync } from 'esbuild'
import { join } from 'node:path'
import { preview } from 'vite'
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { changedShare, expectAlike, expectSame, pixelsOf, shareOf } from '../support/pictures.js'
import { decode, visitSite } from '../support/site.js'
import {
  bare,
  drive,
  fixture,
  fragmentOf,
  prepare,
  looseFiles,
  lookOf,
  patiently,
  photograph,
  showing,
  sunny,
} from './playground-driver.js'
import { createApp } from './user-app.js'

vi.setConfig({ testTimeout: 240_000, hookTimeout: 240_000 })

const site = visitSite({ width: 1100, height: 440 })

// Users have links like this one. It must never be edited. It holds every step, with every prop off its default.
const storedLink = fixture('link-version-1.txt').toString().trim()
const storedLook = lookOf(storedLink)

const draco = { name: 'bunny.glb', bytes: Buffer.from(bunny.split(',')[1], 'base64') }
// The Playground's fox, through `gltfpack -cc -si 0.15`.
const meshopt = { name: 'Fox (final) é.GLB', bytes: fixture('meshopt.glb') }
const image = {
  name: 'card.svg',
  type: 'image/svg+xml',
  bytes: '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0z" fill="#0c0"/></svg>',
}

let playground
beforeAll(async () => {
  playground = drive(site.page)
  await prepare(site.page, { antialias: true })
  await site.page.goto(site.url + storedLink)
})

describe('a stored version 1 link', () => {
  test('opens with all its steps and values', async () => {
    const picture = await playground.settled()
    expect(new Set(pixelsOf(picture).map(String)).size, 'colours').toBeGreaterThan(1000)

    const code = await playground.copy('Copy full JSX')
    const steps = [...storedLook.layers, ...storedLook.effects]
    const elements = [...code.matchAll(/<(\w+Layer|\w+Effect|Bloom) .*/g)]
    expect(elements.map(([, name]) => name)).toEqual(steps.map(([name]) => name))
    steps.forEach(([, props], index) => {
      for (const [prop, value] of Object.entries(props).filter(([prop]) => prop !== 'view')) {
        const literal = JSON.stringify(value).replaceAll(',', ', ')
        const written = value === true ? '' : typeof value === 'string' ? `=${literal}` : `={${literal}}`
        expect(elements[index][0]).toContain(` ${prop}${written} `)
      }
    })
    for (const part of ["'/vase.glb'", 'MeshToonMaterial', 'position: [1.5, 1, 5.5]']) expect(code).toContain(part)
  })

  // The picture is from commit 5ebdcac. It has no effects, since the background that they got there was wrong.
  test('draws what it drew when it was stored', async () => {
    const size =
      '.playground-stage { position: fixed !important; inset: 0 auto auto 0; width: 240px; height: 240px; padding: 0 }'
    const style = await site.page.frames()[1].addStyleTag({ content: size })
    onTestFinished(() => style.evaluate((element) => element.remove()))
    await playground.follow(fragmentOf({ ...storedLook, effects: [] }))
    const stored = decode(fixture('link-version-1.png'))
    expect(changedShare(await playground.settled(), stored, 4 / 255)).toBeLessThan(0.005)
  })

  test('can name any of the models and materials of version 1', async () => {
    const models = await playground.frame.getByLabel('Model', { exact: true }).getByRole('button').allTextContents()
    expect(models).toEqual(expect.arrayContaining(['knot', 'vase', 'manta', 'fox', 'suzanne']))
    const options = playground.frame.getByLabel('Base material').locator('option')
    expect(await options.evaluateAll((all) => all.map(({ value }) => value))).toEqual(
      expect.arrayContaining(['own', 'standard', 'physical', 'toon', 'phong', 'lambert', 'matcap', 'basic']),
    )
  })
})

test('a leva control changes the pixels, and a copied link brings the change back in a new tab', async () => {
  await playground.follow(fragmentOf({ ...sunny, layers: [['ColorNoiseLayer', {}]] }))
  const before = await playground.settled()
  const control = playground.frame.locator('input[id$=".value"]')
  await control.fill('0.9')
  await control.press('Enter')
  const tuned = await playground.changedFrom(before)

  const canvas = await playground.frame.locator('canvas').boundingBox()
  await site.page.mouse.move(canvas.x + 100, canvas.y + 100)
  await site.page.mouse.down()
  await site.page.mouse.move(canvas.x + 140, canvas.y + 120)
  await site.page.mouse.up()
  const orbited = await playground.changedFrom(tuned)

  const link = await playground.copy('Copy link')
  const page = await site.open()
  onTestFinished(() => page.close())
  await prepare(page, { antialias: true })
  await page.goto(link)
  expectSame(await drive(page).settled(), orbited)
  expect(await drive(page).copy('Copy link')).toBe(link)
})

test('steps can be added, reordered, seen as masks and removed, on any base material', async () => {
  await playground.follow(
    fragmentOf({ ...bare, material: 'basic', layers: [['IridescentLayer', { time: 0, glow: 0 }]] }),
  )
  const alone = await playground.settled()

  await playground.add('layer', 'ColorNoise')
  const mottled = await playground.changedFrom(alone)
  await playground.button('Move ColorNoise up').click()
  expect(await playground.steps()).toEqual(['ColorNoise', 'Iridescent'])
  // Iridescent replaces the colour that comes before it.
  expectAlike(await playground.changedFrom(mottled), alone)

  const vivid = (picture) => shareOf(picture, ([r, g, b]) => Math.max(r, g, b) - Math.min(r, g, b) > 0.2)
  await playground.button('Inspect ColorNoise').click()
  expect(vivid(alone)).toBeGreaterThan(0.05)
  expect(vivid(await playground.changedFrom(alone))).toBe(0)
  await playground.button('Remove ColorNoise').click()
  await playground.returnsTo(alone)

  await playground.add('effect', 'Pointillism')
  expectSame(await playground.changedFrom(alone), decode(await playground.save('Save PNG')))
  await playground.button('Remove Pointillism').click()
  await playground.returnsTo(alone)

  await playground.frame.getByLabel('Base material').selectOption('lambert')
  await playground.changedFrom(alone)
})

const isGreen = ([r, g, b]) => g > 0.5 && r + b < 0.4

const unusedTexture = JSON.parse(looseFiles()[1].bytes)
unusedTexture.textures.push({})

test.for([
  [
    'a .gltf with its files, a KTX2 texture and an unused one',
    looseFiles().with(1, { name: 'square.gltf', bytes: JSON.stringify(unusedTexture) }),
    isGreen,
  ],
  ['a Draco .glb', draco, ([r, g, b]) => Math.min(r, g, b) > 0.3],
])('%s draws when it is dropped', expectDrawn)

test.for([
  ['a .ktx2', looseFiles()[0], isGreen],
  ['an image', image, isGreen],
])('%s draws when it is dropped', expectDrawn)

async function expectDrawn([, file, isItsColour]) {
  await playground.follow(fragmentOf(sunny))
  const knot = await playground.settled()
  await playground.drop(...[file].flat())
  const picture = await playground.changedFrom(knot)
  expect(shareOf(picture, isItsColour)).toBeGreaterThan(0.01)
  return picture
}

test('a dropped meshopt .glb takes a look, and the copied code draws the same in an app', async () => {
  const plain = await expectDrawn(['', meshopt, ([r, g, b]) => r > 0.5 && g < r - 0.2 && b < 0.3])
  await playground.button('cel').click()
  const picture = await playground.changedFrom(plain)
  expect(await playground.copy('Copy <Look>')).toBe('<Look look={looks.cel} background />')

  const app = createApp({
    'App.tsx': await playground.copy('Copy full JSX'),
    'main.tsx': `import { createRoot } from 'react-dom/client'
      import App from './App'
      createRoot(document.querySelector('div')).render(<App />)`,
    'dist/index.html':
      '<link rel="icon" href="data:,"><body style="margin: 0"><div></div><script type="module" src="main.js"></script>',
    [`dist/${meshopt.name}`]: meshopt.bytes,
  })
  buildSync({
    entryPoints: [join(app, 'main.tsx')],
    outdir: join(app, 'dist'),
    bundle: true,
    format: 'esm',
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"' },
  })
  const server = await preview({ root: app, configFile: false, preview: { port: 0 } })
  onTestFinished(() => server.close())
  const [url] = server.resolvedUrls.local
  const page = await site.open(url, { width: picture.width, height: picture.height })
  onTestFinished(() => page.close())
  await page.goto(url)
  const canvas = page.locator(`canvas[width="${picture.width}"]`)
  await expect
    .poll(async () => changedShare(picture, await photograph(page, canvas), 4 / 255), patiently)
    .toBeLessThan(0.005)
})

describe('bad input gets a message, and leaves the look alone', () => {
  const look = { ...bare, layers: [['ColorNoiseLayer', { hue: 1 }]] }
  let picture, link
  beforeAll(async () => {
    await playground.follow(fragmentOf(look))
    picture = await playground.settled()
    link = await playground.copy('Copy link')
  })

  async function expectRefusal(cause) {
    expect(await playground.frame.getByRole('alert').textContent()).toContain(cause)
    await playground.button('Dismiss').dispatchEvent('click')
  }

  function glbOf(manifest) {
    const json = Buffer.from(JSON.stringify({ asset: { version: '2.0' }, ...manifest }))
    const words = (...values) => Buffer.from(Uint32Array.from(values).buffer)
    return Buffer.concat([Buffer.from('glTF'), words(2, 20 + json.length, json.length), Buffer.from('JSON'), json])
  }

  test.each([
    ['it is 50.1 MB, and the limit is 50 MB', [{ ...meshopt, padding: 50_000_000 }]],
    ['it is cut short', [{ ...draco, bytes: draco.bytes.subarray(0, 5000) }]],
    ['it is not a binary glTF file', [{ name: 'empty.glb', bytes: '' }]],
    ['its data is corrupt', [{ ...meshopt, bytes: Buffer.from(meshopt.bytes).fill(255, 5000) }]],
    ['it needs another file, “skin.png”', [{ name: 'a.glb', bytes: glbOf({ images: [{ uri: 'skin.png' }] }) }]],
    ['it requires EXT_splats', [{ name: 'a.glb', bytes: glbOf({ extensionsRequired: ['EXT_splats'] }) }]],
    ['one of its textures is corrupt', looseFiles().with(0, { name: 'two tone.ktx2', bytes: 'x' })],
    ['it holds no mesh', [{ name: 'a.glb', bytes: glbOf({ scenes: [{}] }) }]],
    ['it needs other files, “square.bin”, “maps/two%20tone.ktx2”', [looseFiles()[1]]],
    ['“<b>a.fbx” can’t be opened: it is neither', [{ name: '<b>a.fbx', bytes: 'x' }]],
    ['can’t be read as an image', [{ name: 'a.png', type: 'image/png', bytes: 'not a picture' }]],
    ['one file at a time', [image, image]],
    [
      'it is glTF 1.0, and three reads glTF 2.0',
      [{ name: 'a.gltf', bytes: '{"asset":{"version":"1.0"},"buffers":{"a":{}}}' }],
    ],
    ['it is glTF 1.0', [{ name: 'a.glb', bytes: glbOf({}).fill(1, 4, 5) }]],
    ['“a.json” can’t be opened: look: it is not JSON', [{ name: 'a.json', bytes: '{' }]],
    [
      'layers[0].props.steps',
      [{ name: 'a.json', bytes: '{"version":1,"layers":[{"type":"ToonLayer","props":{"steps":"2"}}]}' }],
    ],
  ])('a file: %s', async (cause, files) => {
    await playground.drop(...files)
    await expectRefusal(cause)
    // three's loader logs it too.
    if (cause.includes('textures')) expect(site.errors.splice(0)).toEqual([expect.stringContaining('two%20tone')])
  })

  const withOwn = (definition) => fragmentOf({ ...sunny, layers: [['OwnLayer', {}, { definition }]] })
  const withLayers = (...layers) => fragmentOf({ ...bare, model: 'fox', layers })
  test.each([
    ['it was cut short', fragmentOf(bare).slice(0, -9)],
    ['it has no version', '#look=abc'],
    ['its format is version 99', '#look=99.abc'],
    ['the limit is 100000', `#look=1.${'a'.repeat(100_004)}`],
    ['"teapot" is not one of the built-in models', fragmentOf({ ...bare, model: 'teapot' })],
    ['the camera can’t be at [0,0,0]', fragmentOf({ ...bare, camera: [0, 0, 0] })],
    ['layers[1].type', withLayers(['SwayLayer', {}], ['Bloom', {}])],
    ['layers[0].props.size: there is no such key', withLayers(['SwayLayer', { size: 1 }])],
    ["layers[0].props.to: it can't be", withLayers(['RecolorLayer', { to: 'reddish' }])],
    ['effects[0].masks: there is no such key', fragmentOf({ ...sunny, effects: [['Bloom', {}, { masks: [] }]] })],
    ['the name is a capital', withOwn({ name: 'A(alert(1))', glsl: { color: ';' } })],
    ['x needs one of param.', withOwn({ name: 'A', parameters: { x: ['constructor'] }, glsl: { color: ';' } })],
    ["color, line 2: 'nope'", withOwn({ name: 'A', glsl: { color: '\nsurface.albedo = nope;' } })],
    ['there are 33, and the limit is 32', withLayers(...Array(33).fill(['SwayLayer', {}]))],
    ['the wind can’t be', fragmentOf(showing({}, { wind: { gust: 'strong' } }))],
  ])('a link: %s', async (cause, fragment) => {
    await playground.follow(fragment)
    await expectRefusal(cause)
  })

  test('after all of them, the picture and the link are what they were', async () => {
    expectSame(await playground.settled(), picture)
    expect(await playground.copy('Copy link')).toBe(link)
  })
})
