import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import { defineConfig, type Plugin } from 'vite'
import { commonImports, devOnlyAccepts, foldableDev, shadersFirst } from './build/dist.ts'
import { glslFiles, glslStrings, oneShaderModule } from './build/glsl.ts'
import { shortInternalNames } from './build/internal-names.ts'
import manifest from './package.json' with { type: 'json' }

/** package.json lists the entries. Each one's source lies at its own path under src/entries. */
const entries = Object.entries(manifest.exports).flatMap(([path, files]) =>
  typeof files === 'string'
    ? []
    : {
        name: `rennet${path.slice(1)}`,
        source: `src/entries/${path.slice(2) || 'index'}.ts`,
        output: basename(files.default, '.js'),
      },
)

/** Imports `parameters.ts?meanings` as each parameter's doc comment by name, so that a meaning is written once. */
const meanings: Plugin = {
  name: 'rennet:meanings',
  enforce: 'pre',
  load(id) {
    const [file, query] = id.split('?')
    if (!new URLSearchParams(query).has('meanings')) return
    this.addWatchFile(file)
    const comments = readFileSync(file, 'utf8').matchAll(/\/\*\* (.+) \*\/\s+(\w+)[:,]/g)
    return `export default ${JSON.stringify(Object.fromEntries([...comments].map(([, text, name]) => [name, text])))}`
  },
}

export default defineConfig({
  plugins: [
    glslFiles,
    glslStrings,
    meanings,
    shortInternalNames,
    oneShaderModule,
    devOnlyAccepts,
    foldableDev,
    commonImports,
    shadersFirst,
  ],
  // Vite's scan doesn't follow `#leva-plugin` to it, and finding it late reloads the page.
  optimizeDeps: { include: ['leva/plugin'] },
  resolve: {
    alias: entries.map(({ name, source }) => ({
      find: new RegExp(`^${name}$`),
      replacement: fileURLToPath(new URL(source, import.meta.url)),
    })),
  },
  build: {
    lib: { entry: Object.fromEntries(entries.map(({ output, source }) => [output, source])), formats: ['es'] },
    minify: false,
    rolldownOptions: {
      // Modules are preserved, and 'use client' with them.
      checks: { moduleLevelDirective: false },
      external: /^(react|three|postprocessing|leva|#leva-plugin|@react-three)(\/|$)/,
      output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: '[name].js' },
    },
  },
})
