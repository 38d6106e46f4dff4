import { chromium } from 'playwright'
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest'
import { launchOptions } from './browser.js'

/**
 * One browser tab for a file's tests. A test fails on a console error, a crash, or a request that leaves the site,
 * which is blocked. `open` makes a further tab, for the site or for another server.
 */
export function visitSite(viewport) {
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
    browser = await chromium.launch(launchOptions())
    site.page = await site.open()
  }, 60_000)
  afterEach(() => expect(errors.splice(0), 'errors in the browser').toEqual([]))
  afterAll(() => browser?.close(), 60_000)
  return site
}

/** An image file as a picture for the helpers in pictures.js. The page decodes it. */
export async function decode(page, bytes) {
  const { width, height, base64 } = await page.evaluate(async (file) => {
    const image = await createImageBitmap(await (await fetch(`data:;base64,${file}`)).blob())
    const { width, height } = image
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
    context.drawImage(image, 0, 0)
    const { data } = context.getImageData(0, 0, width, height)
    return { width, height, base64: btoa(Array.from(data, (value) => String.fromCharCode(value)).join('')) }
  }, bytes.toString('base64'))
  return { width, height, data: Float32Array.from(Buffer.from(base64, 'base64'), (value) => value / 255) }
}
