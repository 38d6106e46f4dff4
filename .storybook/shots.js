// Usage: npm run shots -- <part of a story id>...
// Saves each matching story of a running Storybook to .shots/<id>.png, and prints its console errors.
import { chromium } from 'playwright'
import { launchOptions } from '../tests/support/browser.js'

const url = process.env.STORYBOOK_URL ?? 'http://localhost:6006'
const filters = process.argv.slice(2)
const timeout = 90_000

function quit(message) {
  console.error(message)
  process.exit(1)
}

const index = await fetch(`${url}/index.json`).catch(() => quit(`No Storybook at ${url}. Run \`npm start\` first.`))
if (!index.ok) quit(await index.text())
const stories = Object.values((await index.json()).entries).filter(({ type }) => type === 'story')
const all = stories.map(({ id }) => id)
const ids = all.filter((id) => filters.length === 0 || filters.some((filter) => id.includes(filter)))
if (ids.length === 0) quit(`No story matches. The ids are:\n${all.join('\n')}`)

const browser = await chromium.launch(launchOptions())
try {
  for (const id of ids) {
    const page = await browser.newPage({ viewport: { width: 1100, height: 680 } })
    const report = (message) => {
      console.error(`${id}: ${message}`)
      process.exitCode = 1
    }
    page.on('console', (message) => message.type() === 'error' && report(`${message.text()} ${message.location().url}`))
    page.on('pageerror', (error) => report(error.message))
    await page.goto(`${url}/iframe.html?id=${id}&viewMode=story`, { timeout })
    await page
      .waitForSelector('canvas[data-drawn], .sb-show-errordisplay', { timeout })
      .catch(() => report('no frame was drawn'))
    // A software renderer that keeps drawing starves the screenshot.
    await page.evaluate(() => void (window.requestAnimationFrame = () => 0))
    await page.screenshot({ path: `.shots/${id}.png`, timeout })
    await page.close()
    console.log(`.shots/${id}.png`)
  }
} finally {
  await browser.close()
}
