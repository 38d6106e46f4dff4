import { chromium } from 'playwright'
import { launchOptions } from '../tests/support/browser.js'

const url = process.env.STORYBOOK_URL ?? 'http://localhost:6006'
const timeout = 180_000

export function quit(message) {
  console.error(message)
  process.exit(1)
}

/** The id of each story in the running Storybook's sidebar. */
export async function storyIds() {
  const index = await fetch(`${url}/index.json`).catch(() => quit(`No Storybook at ${url}. Run \`npm start\` first.`))
  if (!index.ok) quit(await index.text())
  const entries = Object.values((await index.json()).entries)
  return entries.filter(({ type, tags }) => type === 'story' && tags.includes('dev')).map(({ id }) => id)
}

async function photograph(browser, { id, path, viewport, deviceScaleFactor, style, quality, clicks = [], awaits }) {
  const page = await browser.newPage({ viewport, deviceScaleFactor })
  const report = (message) => {
    console.error(`${id}: ${message}`)
    process.exitCode = 1
  }
  page.on('console', (message) => message.type() === 'error' && report(`${message.text()} ${message.location().url}`))
  page.on('pageerror', (error) => report(error.message))
  await page.goto(`${url}/iframe.html?id=${id}&viewMode=story&globals=renderer:${process.env.RENDERER ?? 'webgl'}`, {
    timeout,
  })
  if (style) await page.addStyleTag({ content: style })
  await page
    .waitForSelector('canvas[data-drawn], .sb-show-errordisplay', { timeout })
    .catch(() => report('no frame was drawn'))
  for (const text of clicks) {
    await page.getByText(text, { exact: true }).first().dispatchEvent('click')
    await page.waitForTimeout(3000)
  }
  if (awaits) await page.waitForSelector(awaits, { timeout })
  // A software renderer that keeps drawing starves the screenshot.
  await page.evaluate(() => void (window.requestAnimationFrame = () => 0))
  const picture = await page.screenshot({ path, quality, timeout })
  await page.close()
  if (path) console.log(path)
  return picture
}

/** A sheet of labelled shots, three to a row. */
async function collage(browser, { path, tiles, quality }) {
  const page = await browser.newPage({ viewport: { width: 1500, height: 100 } })
  const style =
    'position: absolute; left: 10px; bottom: 12px; padding: 3px 10px; border-radius: 12px; background: #1c1824; color: white; font: 600 15px system-ui'
  let cells = ''
  for (const tile of tiles) {
    const picture = (await photograph(browser, tile)).toString('base64')
    cells += `<div style="position: relative"><img width="500" style="display: block" src="data:image/png;base64,${picture}"><span style="${style}">${tile.label}</span></div>`
  }
  await page.setContent(`<body style="margin: 0; display: grid; grid-template-columns: repeat(3, 1fr)">${cells}</body>`)
  await page.screenshot({ path, quality, fullPage: true })
  console.log(path)
}

/** Saves a picture of each shot's story at its `path`, and prints the stories' console errors. */
export async function photographAll(shots) {
  const browser = await chromium.launch(launchOptions())
  try {
    for (const shot of shots) await (shot.tiles ? collage : photograph)(browser, shot)
  } finally {
    await browser.close()
  }
}
