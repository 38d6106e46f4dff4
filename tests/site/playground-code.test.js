import { build, preview } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import { changedShare } from '../support/pictures.js'
import { visitSite } from '../support/site.js'
import {
  fixture,
  fragmentOf,
  openPlayground,
  prepare,
  looseFiles,
  lookOf,
  patiently,
  photograph,
  showing,
  sunny,
} from './playground-driver.js'
import { createApp, typeErrors } from './user-app.js'

const site = visitSite({ width: 1100, height: 620 })

const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">${body}</svg>`
const card = { type: 'image/svg+xml', bytes: svg('<path d="M0 0h8v8H0z" fill="#0c0"/>') }
const upperHalf = svg('<path d="M0 0h8v8H0z"/><path d="M0 0h8v4H0z" fill="#fff"/>')

// It takes the name of one of the kit's, and its comment would end a template literal.
const definition = {
  name: 'Tint',
  parameters: { ink: ['color', 'navy'], way: ['mode', "it's", 'other'] },
  glsl: {
    color: '// ` ${alert(1)} \\n\nsurface.albedo = mix(surface.albedo, $ink, step(0.0, surface.worldPosition.x));',
  },
}

const aimed = {
  ...sunny,
  model: 'mouse',
  background: '#8ec5ea',
  layers: [
    ['OwnLayer', { except: 'Face' }, { definition, masks: [['PlaneMask', {}]] }],
    ['TintLayer', { color: 'gold', only: ['Cape', 'Sword'], blend: 'multiply' }],
    ['OutlineLayer', {}],
  ],
  effects: [['DissolveEffect', { progress: 0.5, time: 0, exclude: ['Body'] }]],
}

test('copied code type-checks against the built package, and draws the same', { timeout: 600_000 }, async () => {
  const playground = await openPlayground(site, sunny)
  const cases = {}
  const files = {}
  const keep = async (name) => {
    cases[name] = await playground.settled()
    files[`${name}.tsx`] = await playground.copy('Copy full JSX')
  }
  async function drop(look, ...dropped) {
    await playground.follow(fragmentOf(look))
    const before = await playground.settled()
    await playground.drop(...dropped)
    await playground.changedFrom(before)
  }

  // These two are for the type checker, and would take a minute to draw. The first has every step and prop.
  const resume = await playground.stopDrawing()
  await playground.follow(fragmentOf(lookOf(fixture('link-version-1.txt').toString().trim())))
  files['Stored.tsx'] = await playground.copy('Copy full JSX')
  const layers = [
    { type: 'WaterLayer', props: { only: 'Sea', depth: 0.2, foamWidth: 0.03, waveHeight: 0.01, time: 1 } },
    { type: 'CloudShadowLayer', props: { size: 1, cover: 0.5 } },
  ]
  const stage = {
    model: 'island',
    camera: [0.5, 2, 4],
    projection: 'orthographic',
    wind: { time: 9, direction: [0, 0, 1] },
  }
  await playground.follow(
    fragmentOf(showing({ layers, effects: [{ type: 'PaletteEffect', props: { dither: 0 } }] }, stage)),
  )
  files['Level.tsx'] = await playground.copy('Copy full JSX')
  await playground.follow(fragmentOf(sunny))
  await resume()

  await playground.follow(fragmentOf(aimed))
  await playground.frame.getByRole('checkbox', { name: 'bake' }).check()
  await keep('Aimed')
  expect(files['Aimed.tsx'].match(/<\w+Layer .*\bbake\b/g)).toHaveLength(3)
  files['public/mouse.glb'] = await playground.save('Save mouse.glb')
  await playground.follow(fragmentOf({ ...sunny, model: 'mouse', clip: { name: 'Run', time: 0 } }))
  await keep('Running')

  const name = "it's hero@2x, a+b & 50%.svg"
  await drop({ ...sunny, layers: [['ColorNoiseLayer', { hue: 1 }]] }, { ...card, name })
  await keep('Card')
  files[`public/${name}`] = card.bytes
  await drop(sunny, { ...card, name: 'take #2.svg' })
  await keep('Renamed')
  files['public/take _2.svg'] = await playground.save('Save take _2.svg')

  const [ktx2, gltf, bin] = looseFiles()
  await drop(sunny, ktx2)
  await keep('Compressed')
  await drop(
    { ...sunny, material: 'lambert', layers: [['TintLayer', {}, { masks: [['TextureMask', {}]] }]] },
    ktx2,
    gltf,
    bin,
  )
  const unmasked = await playground.settled()
  await playground.button('Texture mask').click()
  const chosen = { name: 'half.svg', mimeType: card.type, buffer: Buffer.from(upperHalf) }
  await playground.frame.locator('input[id$=".map"]').setInputFiles(chosen)
  await playground.changedFrom(unmasked)
  await site.page.reload()
  await keep('Loose')
  expect((await playground.present()).model).toBe(null)
  for (const { name, bytes } of [ktx2, gltf, bin, { ...ktx2, name: `maps/${ktx2.name}` }])
    files[`public/${name}`] = bytes

  const names = Object.keys(cases)
  const app = createApp({
    ...files,
    'public/half.svg': upperHalf,
    'index.html':
      '<link rel="icon" href="data:,"><body style="margin: 0"><div></div><script type="module" src="main.tsx"></script>',
    'main.tsx': `
      import { createRoot } from 'react-dom/client'
      ${names.map((name) => `import ${name} from './${name}'`).join('\n')}
      const App = { ${names} }[location.search.slice(1)]!
      createRoot(document.querySelector('div')!).render(<App />)`,
  })
  expect(typeErrors(app)).toBe('')

  const config = { root: app, configFile: false, logLevel: 'silent', build: { minify: false }, preview: { port: 0 } }
  await build(config)
  const server = await preview(config)
  onTestFinished(() => server.close())
  const [url] = server.resolvedUrls.local
  const page = await site.open(url)
  onTestFinished(() => page.close())
  await prepare(page)
  for (const [name, picture] of Object.entries(cases)) {
    await page.setViewportSize({ width: picture.width, height: picture.height })
    await page.goto(`${url}?${name}`)
    await page.locator(`canvas[width="${picture.width}"]`).waitFor()
    const now = () => photograph(page, page.locator('canvas'))
    const difference = async (from) => changedShare(from, await now(), 4 / 255)
    const most = name === 'Running' ? 0.15 : 0.005
    await expect.poll(() => difference(picture), { ...patiently, message: name }).toBeLessThan(most)
    if (name !== 'Running') continue
    const seen = new Set()
    await expect.poll(async () => seen.add(await difference(picture)).size, patiently).toBeGreaterThan(4)
  }
})
