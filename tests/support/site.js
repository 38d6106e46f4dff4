import { chromium } from 'playwright'
import { PNG } from 'pngjs'
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest'
import { launchOptions } from './browser.js'

/**
 * One browser tab for a file's tests. A test fails on a console error, a crash, or a request that leaves the site,
 * which is blocked. `open` makes a further tab, for the site or for another server.
 */
export function visitSite(viewport, { webgpu = false } = {}) {
  const errors = []
  let browser
  const site = {
    url: inject('siteUrl'),
    errors,
    async open(url = site.url, size = viewport) {
      const page = await browser.newPage({ viewport: size, permissions: ['clipboard-read', 'clipboard-write'] })
      page.setDefaultTimeout(60_000)
      await page.route(
        ({ protocol, href }) => protocol.startsWith('http') && !href.startsWith(url),
        (route) => {
          errors.push(`left the site for ${route.request().url()}`)
          return route.abort()
        },
      )
      page.on('pageerror', (error) => errors.push(error.message))
      page.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`)
      })
      return page
    },
  }
  beforeAll(async () => {
    browser = await chromium.launch(launchOptions({ webgpu }))
    site.page = await site.open()
  }, 60_000)
  afterEach(() => expect(errors.splice(0), 'errors in the browser').toEqual([]))
  afterAll(() => browser?.close(), 60_000)
  return site
}

const sessions = new WeakMap()

/** A rectangle of a page. It is quicker than Playwright's screenshot, which first brings the page to rest. */
export async function capture(page, rectangle) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page))
  const clip = { ...rectangle, scale: 1 }
  const { data } = await sessions.get(page).send('Page.captureScreenshot', { clip, optimizeForSpeed: true })
  return decode(Buffer.from(data, 'base64'))
}

/** A PNG file as a picture for the helpers in pictures.js, top row first. */
export function decode(bytes) {
  const { width, height, data } = PNG.sync.read(bytes)
  return { width, height, data: new Float32Array(data).map((value) => value / 255) }
}
