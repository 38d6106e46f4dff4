import { chromium } from 'playwright'
import { inject, onTestFinished } from 'vitest'
import { launchOptions } from './browser.js'

/**
 * A page in a new browser, which closes with the test. `errors` collects console errors, crashes, and every request
 * that leaves the site; such a request is blocked.
 */
export async function openPage(viewport = { width: 640, height: 400 }) {
  const site = inject('siteUrl')
  const browser = await chromium.launch(launchOptions())
  onTestFinished(() => browser.close())
  const context = await browser.newContext({ viewport, permissions: ['clipboard-read', 'clipboard-write'] })
  const errors = []
  await context.route(
    (url) => url.protocol.startsWith('http') && !url.href.startsWith(site),
    (route) => {
      errors.push(`left the site for ${route.request().url()}`)
      return route.abort()
    },
  )
  const page = await context.newPage()
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  return { page, errors, site }
}
