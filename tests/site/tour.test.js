import { readdirSync } from 'node:fs'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import tiles from '../../stories/gallery/tiles.json'
import { pixelsOf } from '../support/pictures.js'
import { decode, visitSite } from '../support/site.js'

vi.setConfig({ testTimeout: 180_000, hookTimeout: 180_000 })

// One tab visits everything, and the page is never reloaded, so whatever one story leaks is there for the next.
const site = visitSite({ width: 360, height: 480 })
const entries = Object.values((await (await fetch(`${site.url}index.json`)).json()).entries)
const docs = entries.filter(({ type }) => type === 'docs')

let frame
beforeAll(async () => {
  await site.page.addInitScript(() => {
    // A software renderer queues frames faster than it draws them, so a finished picture is left to rest.
    const request = requestAnimationFrame
    const isDone = () =>
      document.querySelector('canvas[data-drawn]') && !document.querySelector('.story canvas:not([data-drawn])')
    window.requestAnimationFrame = (callback) =>
      request(function wait(time) {
        if (isDone()) request(wait)
        else callback(time)
      })
  })
  await site.page.goto(site.url)
  frame = await (await site.page.waitForSelector('#storybook-preview-iframe')).contentFrame()
  await frame.waitForSelector('.gallery')
})

/** Does what a click in the sidebar does. */
async function visit({ id, type }) {
  await frame.evaluate(
    ([storyId, viewMode]) =>
      new Promise((done) => {
        const channel = window.__STORYBOOK_ADDONS_CHANNEL__
        if (new URLSearchParams(location.search).get('id') === storyId) return done()
        channel.once(viewMode === 'docs' ? 'docsRendered' : 'storyRendered', () => done())
        channel.emit('selectStory', { storyId, viewMode })
      }),
    [id, type],
  )
}

const onlyTheCanvas = '.story * { visibility: hidden } .story canvas { visibility: visible }'

/** By a screenshot, since a canvas can't be read once it has been shown. Its rim is left out. */
async function expectPicture(selector) {
  const canvas = await frame.waitForSelector(`${selector} canvas[data-drawn]`, { state: 'attached' })
  const { x, y, width, height } = await canvas.boundingBox()
  const clip = { x: x + 4, y: y + 4, width: width - 8, height: height - 8 }
  const pixels = pixelsOf(decode(await site.page.screenshot({ clip, style: onlyTheCanvas })))
  const isUnlikeTheFirst = (pixel) => pixel.some((value, channel) => Math.abs(value - pixels[0][channel]) > 16 / 255)
  expect(pixels.filter(isUnlikeTheFirst).length / pixels.length, `share of ${selector}`).toBeGreaterThan(0.01)
}

const follow = (selector) => frame.locator(selector).first().dispatchEvent('click')

test('the gallery comes first, and a tile leads to its page', async () => {
  expect(await frame.locator('.gallery-tile h2').allTextContents()).toEqual(tiles.map(({ name }) => name))
  await follow('.gallery-tile:has-text("Breathe")')
  await frame.waitForSelector('h1:text-is("Breathe")')
  expect(site.page.url()).toBe(`${site.url}?path=/docs/breathe--docs`)
})

test('each file in docs/ is a page, and a link between two arrives at its heading', async () => {
  const files = readdirSync('docs').filter((name) => name.endsWith('.md'))
  expect(docs.map(({ id }) => id)).toEqual(
    expect.arrayContaining(files.map((name) => `manual-${name.slice(0, -3)}--docs`)),
  )

  await visit({ id: 'manual-recolor--docs', type: 'docs' })
  await follow('a:text-is("props")')
  await frame.waitForFunction(
    () => Math.abs(document.getElementById('recolormaterial-recolorlayer')?.getBoundingClientRect().top) < 100,
  )
  expect(site.page.url()).toBe(`${site.url}?path=/docs/manual-props--docs#recolormaterial-recolorlayer`)
})

describe('without its canvases,', () => {
  beforeAll(async () => {
    // A canvas that has no room makes no scene.
    const style = await frame.addStyleTag({ content: '.story > main { display: none }' })
    return () => style.evaluate((element) => element.remove())
  })

  test.each(docs)('page $id fits a phone, and its links lead somewhere', async (page) => {
    await visit(page)
    await frame.waitForSelector('#storybook-docs h1', { state: 'attached' })
    const { links, pictures } = await frame.locator('#storybook-docs').evaluate(async (root) => ({
      links: [...root.querySelectorAll('a[href*="?path="]')].map(({ href }) => /path=\/\w+\/([^#]+)/.exec(href)[1]),
      pictures: await Promise.allSettled([...root.querySelectorAll('img')].map((image) => image.decode())),
    }))
    expect(links.filter((id) => !entries.some((entry) => entry.id === id))).toEqual([])
    expect(pictures.filter(({ status }) => status === 'rejected')).toEqual([])
    expect(await frame.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0)
  })
})

// The `stories` project draws each story. Here one stands for the rest.
test('a page draws a story that is scrolled into view', async () => {
  await visit({ id: 'rennet--docs', type: 'docs' })
  const story = '#anchor--rennet--spectrum .story'
  await frame
    .locator(story)
    .first()
    .evaluate((element) => element.scrollIntoView({ behavior: 'instant' }))
  await expectPicture(story)
})

test("the toolbar's switch draws a story with WebGPURenderer", async () => {
  await site.page.setViewportSize({ width: 700, height: 300 })
  await visit({ id: 'rennet--spectrum', type: 'story' })
  await site.page.getByText('WebGLRenderer').click()
  await site.page.getByText('WebGPURenderer').click()
  await frame.waitForSelector('#storybook-root canvas[data-drawn][data-engine*="webgpu"]', { state: 'attached' })
  await expectPicture('#storybook-root')
})
