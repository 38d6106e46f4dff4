// Draws every component in Firefox and in Chromium, and compares the two. Both sets go to .shots/firefox.html.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright'
import puppeteer from 'puppeteer-core'
import { launchOptions } from '../support/browser.js'
import { percent, strayingShare } from './difference.js'
import { serve } from './serve.js'

/** Two rasterisers round and filter differently. */
const LEVELS = 8
const MOST_DIFFERING = 0.005
/** Notices from other libraries that say nothing about the kit. */
const noise = /Clock: This module has been deprecated|KHR_parallel_shader_compile/

const onPath = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((file) => existsSync(file))

/** Firefox has no WebGL without a display. */
async function findDisplay() {
  if (process.platform !== 'linux' || process.env.DISPLAY) return {}
  if (!onPath('Xvfb')) throw new Error('There is no display for Firefox. Set DISPLAY, or `apt-get install xvfb`.')
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] })
  process.on('exit', () => xvfb.kill())
  const [number] = await once(xvfb.stdout, 'data')
  xvfb.stdout.unref()
  xvfb.unref()
  return { DISPLAY: `:${String(number).trim()}` }
}

async function launchFirefox() {
  const executablePath = process.env.FIREFOX_PATH ?? onPath('firefox', 'firefox-esr')
  if (!executablePath) throw new Error('Firefox was not found. Set FIREFOX_PATH, or `apt-get install firefox-esr`.')
  return puppeteer.launch({
    browser: 'firefox',
    executablePath,
    headless: false,
    timeout: 120_000,
    env: { ...process.env, ...(await findDisplay()) },
    extraPrefsFirefox: { 'webgl.force-enabled': true, 'webgl.sanitize-unmasked-renderer': false },
  })
}

async function drawAll(browser, url) {
  try {
    const page = await browser.newPage()
    await page.goto(url, { timeout: 120_000 })
    console.log(await browser.version(), 'on', await page.evaluate(() => gallery.renderer()))
    const pictures = new Map()
    for (const [index, { title, unlike }] of (await page.evaluate(() => gallery.list())).entries()) {
      const { bytes, png, messages } = await page.evaluate((index) => gallery.draw(index), index)
      pictures.set(title, { unlike, png, bytes: Buffer.from(bytes, 'base64'), messages })
    }
    return pictures
  } finally {
    await browser.close()
  }
}

const server = await serve('tests/compat/gallery.jsx')
const drawn = await drawAll(await launchFirefox(), server.url)
const expected = await drawAll(await chromium.launch(launchOptions()), server.url)
await server.close()

let sheet = '<!doctype html><p>Firefox on the left, Chromium on the right.</p>'
let failed = 0
for (const [title, { bytes, png, unlike, messages }] of drawn) {
  const other = expected.get(title)
  // There an edge moves by a whole texel, which is two pixels wide.
  const reach = title === 'the pixel look' ? 2 : 1
  const share = strayingShare(bytes, other.bytes, LEVELS, reach)
  const faults = [...messages, ...other.messages].filter((message) => !noise.test(message))
  if (share > MOST_DIFFERING) faults.push('It is not what Chromium draws.')
  if (unlike && strayingShare(bytes, drawn.get(unlike).bytes, LEVELS) <= 2 * share) faults.push('It shows no effect.')
  if (faults.length) failed++
  console.log(faults.length ? 'FAILED' : 'ok    ', percent(share).padStart(7), title, ...faults)
  sheet += `<figure style="float: left; margin: 4px"><img src="${png}"><img src="${other.png}"><br>${title}</figure>`
}
mkdirSync('.shots', { recursive: true })
writeFileSync('.shots/firefox.html', sheet)
console.log(
  `${drawn.size - failed} of ${drawn.size} agree. Shares are of pixels that stray by more than ${LEVELS}/255.`,
)
process.exitCode = failed ? 1 : 0
