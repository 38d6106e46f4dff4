import react from '@vitejs/plugin-react'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright'
import ts from 'typescript'
import { createServer, preview } from 'vite'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import manifest from '../../package.json'
import { descriptions } from '../../src/leva/descriptions.js'
import { launchOptions } from '../support/browser.js'
import { changedShare, pixelAt, shareOf } from '../support/pictures.js'
import { run } from '../support/shell.js'
import { decode } from '../support/site.js'
import { writeApp } from './fresh-app.js'
import { editedFiles, otherFiles } from './hot-files.js'

const scratch = mkdtempSync(join(tmpdir(), 'rennet-'))
afterAll(() => rmSync(scratch, { recursive: true, force: true }), 120_000)

let browser
beforeAll(async () => void (browser = await chromium.launch(launchOptions())), 60_000)
afterAll(() => browser?.close(), 60_000)

/** A tab on a page of a Vite server. The test fails if it logs an error. Both close when the test ends. */
async function open(server, path, viewport) {
  const page = await browser.newPage({ viewport })
  const errors = []
  onTestFinished(async () => {
    await page.close()
    await server.close()
    expect(errors).toEqual([])
  })
  page.on('pageerror', (error) => errors.push(error.message))
  page.on(
    'console',
    (message) => message.type() === 'error' && !/404/.test(message.text()) && errors.push(message.text()),
  )
  await page.goto(server.resolvedUrls.local[0] + path, { timeout: 120_000 })
  return page
}

const serveBuilt = (app) => preview({ root: app, configFile: false, preview: { port: 0 }, logLevel: 'silent' })
const photograph = async (page) => decode(await page.screenshot())
const patiently = { timeout: 60_000, interval: 200 }

const timeout = 420_000

describe('installed from npm pack', { timeout }, () => {
  const app = join(scratch, 'app')
  beforeAll(async () => {
    await run(`npm pack --ignore-scripts --pack-destination "${scratch}"`)
    writeApp(app, join(scratch, `rennet-${manifest.version}.tgz`))
    await run('npm install --prefer-offline --no-audit --no-fund && npx tsc --declaration && npx vite build', app)
  }, timeout)

  test('it type-checks and draws without its optional peers', async () => {
    expect(['leva', 'postprocessing'].filter((name) => existsSync(join(app, 'node_modules', name)))).toEqual([])
    const page = await open(await serveBuilt(app), '', { width: 128, height: 128 })
    const colourfulShare = async () => shareOf(await photograph(page), ([r, , b]) => Math.abs(r - b) > 30 / 255)
    await expect.poll(colourfulShare, patiently).toBeGreaterThan(0.3)
  })

  test("each of the guide's examples changes a ball, and alike on both renderers", async () => {
    async function ballsOf(search) {
      const page = await open(await serveBuilt(app), `guide.html${search}`, { width: 64, height: 448 })
      const isDrawn = async () => pixelAt(await photograph(page), 0, 0)[0] === 0
      await expect.poll(isDrawn, patiently).toBe(true)
      const { data } = await photograph(page)
      const size = 4 * 64 * 64
      return Array.from({ length: 7 }, (_, index) => ({ data: data.subarray(index * size, (index + 1) * size) }))
    }
    const [[plain, ...balls], [, ...twins]] = [await ballsOf(''), await ballsOf('?webgpu')]
    balls.forEach((ball, index) => {
      expect.soft(changedShare(ball, plain, 8 / 255), `share that example ${index + 1} changes`).toBeGreaterThan(0.15)
      expect.soft(changedShare(ball, twins[index], 8 / 255), `share that differs in ${index + 1}`).toBeLessThan(0.02)
    })
  })

  test.for(['rennet', 'rennet/webgpu'])('editing a definition of %s redraws without a reload', async (entry) => {
    const root = join(app, entry.replace('/', '-'))
    mkdirSync(root)
    const write = (files) => Object.entries(files).forEach(([name, text]) => writeFileSync(join(root, name), text))
    write({ ...otherFiles(entry), ...editedFiles(entry, [1, 0, 0]) })
    const config = { root, configFile: false, plugins: [react()], logLevel: 'silent', server: { port: 0 } }
    const page = await open(await (await createServer(config)).listen(), '', { width: 80, height: 64 })

    async function expectAll(color) {
      async function squares() {
        const picture = await photograph(page)
        const at = (x, y) =>
          pixelAt(picture, 8 + 16 * x, 8 + 16 * y)
            .slice(0, 3)
            .map(Math.round)
            .join('')
        return [0, 1, 2, 3].map((y) => [0, 1, 2, 3, 4].map((x) => at(x, y)).join(' '))
      }
      await expect.poll(squares, patiently).toEqual(Array(4).fill(Array(5).fill(color.join('')).join(' ')))
    }
    await expectAll([1, 0, 0])
    await page.evaluate(() => (window.isSamePage = true))
    for (const color of [
      [0, 1, 0],
      [1, 0, 0],
    ]) {
      write(editedFiles(entry, color))
      await expectAll(color)
    }
    expect(await page.evaluate(() => window.isSamePage)).toBe(true)
  })
})

describe('the build', () => {
  const entries = Object.entries(manifest.exports).filter(([, files]) => files.default)

  test.each(entries)('entry %s imports in Node, and is marked for the client if it is React', async (entry, files) => {
    expect(
      await run(`node -e "import('rennet${entry.slice(1)}').then((m) => console.log(Object.keys(m).length > 0))"`),
    ).toContain('true')
    expect(/^["']use client["']/.test(readFileSync(files.default, 'utf8'))).toBe(!entry.includes('vanilla'))
  })

  test("shows each prop's meaning as hover text", () => {
    const files = ['dist/entries/index.d.ts', 'dist/entries/effects.d.ts']
    const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, strict: true })
    const checker = program.getTypeChecker()
    const exported = files.flatMap((file) =>
      checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))),
    )
    for (const [name, { parameters, meanings }] of Object.entries(descriptions)) {
      const find = (wanted) => exported.find((symbol) => symbol.name === wanted)
      const [call] = checker.getTypeOfSymbol(find(name)).getCallSignatures()
      for (const props of [
        checker.getDeclaredTypeOfSymbol(find(`${name}Props`)),
        checker.getTypeOfSymbol(call.parameters[0]),
      ]) {
        const textOf = (key) => ts.displayPartsToString(props.getProperty(key).getDocumentationComment(checker))
        expect(Object.fromEntries(Object.keys(parameters).map((key) => [key, textOf(key)])), name).toEqual(meanings)
      }
    }
  })
})
