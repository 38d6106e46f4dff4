// Installs the kit with other package managers, and checks that the app type-checks, builds and draws.
import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium } from 'playwright'
import { PNG } from 'pngjs'
import { preview } from 'vite'
import { writeApp } from '../package/fresh-app.js'
import { launchOptions } from '../support/browser.js'
import { run, runAloud } from '../support/shell.js'
import { copyTree, scratchFolder } from './scratch.js'

const packed = scratchFolder()
runAloud(`npm pack --loglevel error --pack-destination "${packed}"`)
const tarball = `file:${join(packed, readdirSync(packed)[0])}`

const repository = copyTree()
runAloud('git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm copy', repository)

const ways = [
  ['pnpm@12', 'install', tarball],
  // npm installs all of the kit's development tools, to build it.
  ['npm@12', 'install --allow-git=all --no-audit --no-fund', `git+${pathToFileURL(repository)}`],
]

async function colourfulShare(page) {
  const { data } = PNG.sync.read(await page.screenshot())
  return data.filter((red, at) => at % 4 === 0 && Math.abs(red - data[at + 2]) > 30).length / (data.length / 4)
}

const browser = await chromium.launch(launchOptions({ webgpu: false }))
for (const [manager, command, source] of ways) {
  const app = scratchFolder()
  writeApp(app, source)
  runAloud(`npx --yes ${manager} ${command} && npx tsc --declaration && npx vite build --logLevel error`, app)
  const server = await preview({ root: app, configFile: false, preview: { port: 0 } })
  const page = await browser.newPage({ viewport: { width: 128, height: 128 } })
  await page.goto(server.resolvedUrls.local[0])
  for (let tries = 0; (await colourfulShare(page)) < 0.3; tries++) {
    assert(tries < 100, `The app that ${manager} installed draws nothing.`)
    await page.waitForTimeout(200)
  }
  await server.close()
  console.log(
    `${manager.split('@')[0]} ${await run(`npx --yes ${manager} --version`)}: the app type-checks, builds and draws.`,
  )
}
await browser.close()
