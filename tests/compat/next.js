// Installs the packed kit in a Next.js App Router app, builds that, and checks that it hydrates and draws.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { chromium } from 'playwright'
import { launchOptions } from '../support/browser.js'
import { runAloud } from '../support/shell.js'
import { copyTree, scratchFolder } from './scratch.js'

const manifest = JSON.parse(readFileSync('package.json', 'utf8'))
process.env.NEXT_TELEMETRY_DISABLED = '1'
const app = scratchFolder()

const tree = copyTree()
symlinkSync(resolve('node_modules'), join(tree, 'node_modules'), 'junction')
runAloud(`npm pack --loglevel error --pack-destination "${app}"`, tree)

cpSync(join(import.meta.dirname, 'next-app'), app, { recursive: true })
const peers = [...Object.keys(manifest.peerDependencies), 'react-dom']
const dependencies = {
  ...Object.fromEntries(peers.map((name) => [name, manifest.devDependencies[name]])),
  next: process.argv[2] ?? 'latest',
  rennet: `file:rennet-${manifest.version}.tgz`,
}
writeFileSync(join(app, 'package.json'), JSON.stringify({ dependencies }))
runAloud('npm install --prefer-offline --no-audit --no-fund && npx next build', app)

const require = createRequire(join(app, 'package.json'))
const next = require('next')({ dir: app })
await next.prepare()
const server = createServer(next.getRequestHandler()).listen(0, '127.0.0.1')
await once(server, 'listening')
const browser = await chromium.launch(launchOptions())

/** The channels that are lit in the middle of each band, once all three are drawn. */
function readBands() {
  const context = new OffscreenCanvas(3, 1).getContext('2d')
  context.imageSmoothingEnabled = false
  context.drawImage(document.querySelector('canvas'), 0, 0, 3, 1)
  const { data } = context.getImageData(0, 0, 3, 1)
  const lit = (start) => [...'rgb'].filter((_, channel) => data[start + channel] > 150).join('')
  return data[3] > 0 && [0, 4, 8].map(lit)
}

const errors = []
try {
  const page = await browser.newPage()
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  const response = await page.goto(`http://127.0.0.1:${server.address().port}`)
  assert.match(await response.text(), /<canvas.*clicks: 0/, 'The server renders the page.')

  await page.waitForFunction(readBands)
  await page.click('#counter')
  await page.getByText('clicks: 1').waitFor()
  assert.deepEqual(await page.evaluate(readBands), ['r', 'b', 'rg'])
  assert.deepEqual(errors, [])
  console.log(`Next.js ${require('next/package.json').version}: the page builds, hydrates and draws.`)
} catch (error) {
  // Next.js would log it and carry on.
  console.error(error, errors)
  process.exitCode = 1
}
await browser.close()
server.close()
await next.close()
