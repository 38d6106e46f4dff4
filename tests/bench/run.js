// npm run bench                 every group
// npm run bench -- sway mount   the groups whose names contain one of these words
// BENCH_PROCESSES=1             a quicker and noisier run
// BENCH_BASELINE=<folder>       the build that the `baseline` groups compare with. Unset: dist
// BENCH_DRIVER=system           in a window, on the machine's own graphics driver instead of SwiftShader
import { cpus, loadavg } from 'node:os'
import { resolve } from 'node:path'
import { chromium } from 'playwright'
import { serve } from '../compat/serve.js'
import { launchOptions } from '../support/browser.js'
import { median } from './measure.js'
import { sizes } from './sizes.js'

/** One program may be slow for a whole process. */
const PROCESSES = Number(process.env.BENCH_PROCESSES ?? 3)

const words = process.argv.slice(2).map((word) => word.toLowerCase())
const isChosen = (name) => !words.length || words.some((word) => name.toLowerCase().includes(word))

/** Each group gets a new page, so that none inherits another's heap or compiled code. */
async function inNewPage(browser, url, task, argument) {
  const page = await browser.newPage()
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  await page.goto(url)
  const result = await page.evaluate(task, argument).catch((error) => errors.push(error.message))
  await page.close()
  if (errors.length) throw new Error(`${argument}: ${errors.join('\n')}`)
  return result
}

const onSystemDriver = () => ({ headless: false, args: ['--ignore-gpu-blocklist', '--enable-unsafe-webgpu'] })

async function runProcess(url, number) {
  const options = { ...launchOptions(), ...(process.env.BENCH_DRIVER === 'system' && onSystemDriver()) }
  options.args.push('--js-flags=--expose-gc', '--enable-precise-memory-info')
  const browser = await chromium.launch(options)
  try {
    const { names, renderer } = await inNewPage(browser, url, () => bench.describe())
    if (number === 1) console.log(`Chromium ${browser.version()}, ${renderer}\n${cpus().length} × ${cpus()[0].model}`)
    if (![...names, 'size'].some(isChosen)) throw new Error(`No such group. There are: ${names.join(', ')}, size.`)
    const rows = []
    for (const name of names.filter(isChosen)) {
      console.error(`process ${number} of ${PROCESSES}: ${name}`)
      rows.push(...(await inNewPage(browser, url, (name) => bench.run(name), name)))
    }
    return rows
  } finally {
    await browser.close()
  }
}

function print(runs) {
  for (const [index, { work, unit = '', most }] of runs[0].entries()) {
    const show = (value) => value.toFixed(unit === '×' || unit === ' kB' ? 2 : 0)
    const values = runs.map((rows) => rows[index].value)
    const value = median(values)
    const target = most === undefined ? '' : `${value <= most ? 'meets' : 'MISSES'} ${most}${unit}`
    console.log(work.padEnd(68), (show(value) + unit).padStart(10), target.padEnd(14), values.map(show).join(' '))
  }
}

const loadBefore = loadavg()[0]
const baseline = { find: /^baseline\/(.*)/, replacement: `${resolve(process.env.BENCH_BASELINE ?? 'dist')}/$1.js` }
const server = await serve('tests/bench/page.js', [baseline])
const runs = []
for (let number = 1; number <= PROCESSES; number++) runs.push(await runProcess(server.url, number))
await server.close()

console.log(`The load average was ${loadBefore.toFixed(1)} at the start.\n`)
console.log('Work'.padEnd(68), 'Median'.padStart(10), 'At most'.padEnd(14), 'Each process')
print(runs)
if (isChosen('size')) print([await sizes()])
