import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { preview } from 'vite'
import build from './build.js'
import { run } from './shell.js'

/** Builds the static Storybook, and serves it under a sub-path. STORYBOOK_URL names a running one instead. */
async function serveSite() {
  if (process.env.STORYBOOK_URL) return { url: process.env.STORYBOOK_URL.replace(/\/?$/, '/'), close() {} }

  const outDir = mkdtempSync(join(tmpdir(), 'rennet-site-'))
  await run(`npx storybook build --quiet --output-dir "${outDir}"`)
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base: '/some/sub-path/',
    build: { outDir },
    preview: { port: 0 },
  })
  return {
    url: server.resolvedUrls.local[0],
    async close() {
      await server.close()
      rmSync(outDir, { recursive: true })
    },
  }
}

/** vitest's global setup. The package is built too, since snippets and copied code are checked against it. */
export default async function setup({ provide }) {
  const [{ url, close }] = await Promise.all([serveSite(), build()])
  provide('siteUrl', url)
  return close
}
