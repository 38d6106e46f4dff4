import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build, loadConfigFromFile, preview } from 'vite'
import { scratchFolder } from './scratch.js'

/** Builds one module for production, with the kit from src/, and serves a page that runs it. */
export async function serve(input, aliases = []) {
  const outDir = scratchFolder()
  const { plugins, resolve } = (await loadConfigFromFile({ command: 'build', mode: 'production' })).config
  await build({
    configFile: false,
    logLevel: 'error',
    plugins,
    resolve: { alias: [...resolve.alias, ...aliases], dedupe: ['three'] },
    build: { outDir, minify: false, rolldownOptions: { input, output: { entryFileNames: 'page.js' } } },
  })
  writeFileSync(
    join(outDir, 'index.html'),
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="page.js"></script>',
  )
  // Only an isolated page gets a fine clock.
  const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' }
  const server = await preview({ configFile: false, build: { outDir }, preview: { port: 0, headers } })
  return { url: server.resolvedUrls.local[0], close: () => server.close() }
}
