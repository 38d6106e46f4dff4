import { execSync } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium } from 'playwright'
import ts from 'typescript'
import { preview } from 'vite'
import { afterAll, describe, expect, test } from 'vitest'
import manifest from '../../package.json'
import { descriptions } from '../../src/leva/descriptions.js'
import { launchOptions } from '../support/browser.js'

const scratch = mkdtempSync(join(tmpdir(), 'rennet-'))
afterAll(() => rmSync(scratch, { recursive: true, force: true }))

// A user's shell has neither vitest's NODE_ENV nor the settings that `npm test` passes down.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|npm_(package|lifecycle|config_local))/.test(name)),
)

function run(command, cwd) {
  try {
    return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' })
  } catch (cause) {
    throw new Error(`${command}\n${cause.stdout}\n${cause.stderr}`, { cause })
  }
}

const sources = {
  'npm pack'() {
    run(`npm pack --pack-destination "${scratch}"`)
    return join(scratch, `rennet-${manifest.version}.tgz`)
  },
  // A copy of the working tree, so that uncommitted work is tested too.
  'a git URL'() {
    const repository = join(scratch, 'repository')
    const files = run('git ls-files --cached --others --exclude-standard').trim().split('\n')
    for (const file of files.filter((file) => existsSync(file))) cpSync(file, join(repository, file))
    run('git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm copy', repository)
    return `git+${pathToFileURL(repository)}`
  },
}

async function colourfulShareOf(app) {
  const server = await preview({ root: app, configFile: false, preview: { port: 0 }, logLevel: 'silent' })
  const browser = await chromium.launch(launchOptions())
  try {
    const page = await browser.newPage()
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    page.on(
      'console',
      (message) => message.type() === 'error' && !/404/.test(message.text()) && errors.push(message.text()),
    )
    await page.goto(server.resolvedUrls.local[0])
    const drawn = await page.waitForFunction(() => {
      const context = new OffscreenCanvas(32, 1).getContext('2d')
      const canvas = document.querySelector('canvas')
      if (canvas) context.drawImage(canvas, 0, 0, 32, 1)
      const { data } = context.getImageData(0, 0, 32, 1)
      return data[67] > 0 && Array.from({ length: 32 }, (_, x) => data[x * 4] - data[x * 4 + 2])
    })
    expect(errors).toEqual([])
    return (await drawn.jsonValue()).filter((redOverBlue) => Math.abs(redOverBlue) > 30).length / 32
  } finally {
    await browser.close()
    await server.close()
  }
}

async function expectToInstallFrom(source) {
  const app = join(scratch, source.replaceAll(' ', '-'))
  cpSync(join(import.meta.dirname, 'app'), app, { recursive: true })
  const names = [
    'react',
    'react-dom',
    'three',
    '@react-three/fiber',
    'vite',
    'typescript',
    '@types/react',
    '@types/react-dom',
    '@types/three',
  ]
  const dependencies = Object.fromEntries(names.map((name) => [name, manifest.devDependencies[name]]))
  writeFileSync(
    join(app, 'package.json'),
    JSON.stringify({ type: 'module', dependencies: { ...dependencies, rennet: sources[source]() } }),
  )

  run('npm install --prefer-offline --no-audit --no-fund && npx tsc && npx vite build', app)
  expect(['leva', 'postprocessing'].filter((name) => existsSync(join(app, 'node_modules', name)))).toEqual([])
  expect(await colourfulShareOf(app)).toBeGreaterThan(0.3)
}

const promise = 'it type-checks and draws without its optional peers'
const timeout = 420_000

test(`installed from npm pack, ${promise}`, { timeout }, () => expectToInstallFrom('npm pack'))

// npm installs all of the kit's development tools again, to build it.
test(`installed from a git URL, ${promise}`, { timeout, tags: ['slow'] }, () => expectToInstallFrom('a git URL'))

// `npm pack` has built dist by now.
describe('the build', () => {
  const entries = Object.entries(manifest.exports).filter(([, files]) => files.default)

  test.each(entries)('entry %s imports in Node, and is marked for the client if it is React', (entry, files) => {
    expect(
      run(`node -e "import('rennet${entry.slice(1)}').then((m) => console.log(Object.keys(m).length > 0))"`),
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
      const props = checker.getDeclaredTypeOfSymbol(exported.find((symbol) => symbol.name === `${name}Props`))
      for (const key of Object.keys(parameters)) {
        expect(ts.displayPartsToString(props.getProperty(key).getDocumentationComment(checker)), `${name} ${key}`).toBe(
          meanings[key],
        )
      }
    }
  })
})
