import { execSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { preview } from 'vite'

/** Builds the package and the static Storybook, and serves that under a sub-path. STORYBOOK_URL names a running one instead. */
export default async function serveSite({ provide }) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|VITEST)/.test(name)))
  execSync('npm run build', { env })
  if (process.env.STORYBOOK_URL) return void provide('siteUrl', new URL(process.env.STORYBOOK_URL).href)

  const outDir = mkdtempSync(join(tmpdir(), 'rennet-site-'))
  execSync(`npx storybook build --quiet --output-dir "${outDir}"`, { env, stdio: 'pipe' })
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base: '/some/sub-path/',
    build: { outDir },
    preview: { port: 0 },
  })
  provide('siteUrl', server.resolvedUrls.local[0])
  return async () => {
    await server.close()
    rmSync(outDir, { recursive: true })
  }
}
