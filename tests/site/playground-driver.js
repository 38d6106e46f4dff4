import { readFileSync } from 'node:fs'
import { expect, onTestFinished, vi } from 'vitest'
import { changedShare } from '../support/pictures.js'
import { capture } from '../support/site.js'

export const patiently = { timeout: 60_000 }

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url))

/** The least that a version 1 link holds. */
export const bare = { model: 'knot', material: 'own', camera: [0, 0, 6], layers: [], effects: [] }

/** The sun needs no environment map, which takes a software renderer seconds. */
export const sunny = { ...bare, lights: 'sun', background: '#262a36', clip: null }

export const fragmentOf = (look) =>
  `#look=${'look' in look ? 3 : 'lights' in look ? 2 : 1}.${Buffer.from(JSON.stringify(look)).toString('base64url')}`

/** A link of version 3, in the sun. */
export const showing = (look, rest) => {
  const { model, material, lights, camera, clip } = sunny
  return { model, material, lights, camera, clip, look: { version: 1, ...look }, ...rest }
}

export const lookOf = (link) => JSON.parse(Buffer.from(link.split(/#look=\d+\./)[1], 'base64url'))

/** A square that wears a KTX2 picture, as a `.gltf` and the two files that it names. */
export function looseFiles() {
  const corners = [-1, 1, 0, -1, -1, 0, 1, 1, 0, 1, -1, 0]
  const bytes = Buffer.from(Float32Array.from([...corners, 0, 0, 0, 1, 1, 0, 1, 1]).buffer)
  const manifest = {
    asset: { version: '2.0' },
    extensionsUsed: ['KHR_texture_basisu'],
    extensionsRequired: ['KHR_texture_basisu'],
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, mode: 5, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicFactor: 0 } }],
    textures: [{ extensions: { KHR_texture_basisu: { source: 0 } } }],
    images: [{ uri: 'maps/two%20tone.ktx2' }],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 4, type: 'VEC3', min: [-1, -1, 0], max: [1, 1, 0] },
      { bufferView: 0, byteOffset: 48, componentType: 5126, count: 4, type: 'VEC2' },
    ],
    bufferViews: [{ buffer: 0, byteLength: 80 }],
    buffers: [{ uri: 'square.bin', byteLength: 80 }],
  }
  return [
    { name: 'two tone.ktx2', bytes: fixture('green-over-red.ktx2') },
    { name: 'square.gltf', bytes: JSON.stringify(manifest) },
    { name: 'square.bin', bytes },
  ]
}

export const photograph = async (page, canvas) => capture(page, await canvas.boundingBox())

/** Leaves out what lies over the canvas, and the shelf's previews, each of which takes a software renderer a second or more. */
function hideExtras() {
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(`
    [role=alert], [role=status], .playground-handles { opacity: 0 }
    html:not([data-previews]) .playground-shelf span { display: none }
    .playground-shelf button { min-width: 72px }`)
  document.adoptedStyleSheets.push(sheet)
}

/** Lets a test hold a page's frames back. */
function holdFramesOnRequest() {
  const request = requestAnimationFrame
  window.requestAnimationFrame = (callback) =>
    request(function wait(time) {
      if (localStorage.holdsFrames) request(wait)
      else callback(time)
    })
}

function turnOffMultisampling() {
  const { getContext } = HTMLCanvasElement.prototype
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, antialias: false })
  }
}

/** Call it before the page loads. Antialiasing is slow in software, but a picture from elsewhere has it. */
export async function prepare(page, { antialias = false } = {}) {
  for (const script of [hideExtras, holdFramesOnRequest]) await page.addInitScript(script)
  if (!antialias) await page.addInitScript(turnOffMultisampling)
}

/** Opens a link's look in a tab of the site. */
export async function openPlayground(site, look, page = site.page) {
  await prepare(page)
  await page.goto(`${site.url}?path=/story/playground--playground${fragmentOf(look)}`)
  const playground = drive(page)
  await playground.settled()
  return playground
}

/** Works the Playground as a user does, inside Storybook's own page. */
export function drive(page) {
  const frame = page.frameLocator('#storybook-preview-iframe')
  const button = (name) => frame.getByRole('button', { name, exact: true })
  const canvas = frame.locator('canvas[data-drawn]').first()
  const picture = () => photograph(page, canvas)
  const loaded = () => frame.getByText(/^Opening/).waitFor({ state: 'hidden' })

  /** Waits until the picture passes a test, and returns it. */
  async function pictureThat(passes) {
    let latest
    await expect.poll(async () => passes((latest = await picture())), patiently).toBe(true)
    return latest
  }

  /** Two frames on, an on-demand canvas has drawn what it was asked to. */
  async function settled() {
    await loaded()
    const nextFrames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
    let before
    for (;;) {
      await canvas.evaluate(nextFrames)
      const now = await picture()
      if (before && changedShare(before, now) === 0) return now
      before = now
    }
  }

  return {
    frame,
    button,
    picture,
    settled,
    changedFrom: async (before) => (await pictureThat((now) => changedShare(before, now) > 0.01)) && settled(),
    returnsTo: (before) => pictureThat((now) => changedShare(before, now) === 0),
    steps: () => frame.getByTitle(/^Tune /).allTextContents(),

    /** Nothing is drawn, and so nothing compiled, until the test ends or the returned function is called. */
    async stopDrawing() {
      const resume = () => page.evaluate(() => delete localStorage.holdsFrames)
      await page.evaluate(() => void (localStorage.holdsFrames = true))
      onTestFinished(resume)
      return resume
    },

    async add(noun, label) {
      await button(`Add ${noun}`).click()
      await frame.getByRole('menuitem', { name: label, exact: true }).click()
    },

    /** Pastes a fragment in the address bar. The Playground takes it out again. */
    async follow(fragment) {
      await page.evaluate((hash) => void (location.hash = hash), fragment)
      await page.waitForFunction(() => !location.hash)
      await loaded()
    },

    /** At a share of the picture's height from its middle. */
    async click(right, down) {
      const { x, y, width, height } = await frame.locator('canvas').boundingBox()
      await page.mouse.click(x + width / 2 + right * height, y + height / 2 + down * height)
    },

    async drop(...files) {
      const encoded = files.map(({ bytes, ...file }) => ({ ...file, base64: Buffer.from(bytes).toString('base64') }))
      await canvas.evaluate((canvas, files) => {
        const dataTransfer = new DataTransfer()
        for (const { name, type, base64, padding = 0 } of files) {
          const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))
          dataTransfer.items.add(new File([bytes, new Uint8Array(padding)], name, { type }))
        }
        canvas.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
      }, encoded)
    },

    async copy(name) {
      await page.evaluate(() => navigator.clipboard.writeText(''))
      await button(name).click()
      const read = () => page.evaluate(() => navigator.clipboard.readText())
      return vi.waitUntil(read, patiently)
    },

    /** What a link to the present look would hold. */
    async present() {
      return lookOf(await this.copy('Copy link'))
    },

    async save(name) {
      const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()])
      return readFileSync(await download.path())
    },
  }
}
