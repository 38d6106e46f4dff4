import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vite'
import { docComments } from './build/doc-comments.ts'
import { glslFiles } from './build/glsl.ts'
import { lookSchemaFile } from './build/look-schema.ts'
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

export default defineConfig({
  plugins: [glslFiles, docComments, lookSchemaFile],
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
    sourcemap: true,
    rolldownOptions: {
      // Modules are preserved, and 'use client' with them.
      checks: { moduleLevelDirective: false },
      external: /^(react|three|postprocessing|leva|#leva-plugin|@react-three)(\/|$)/,
      output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: '[name].js' },
    },
  },
})
