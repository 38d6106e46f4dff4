import { resolve } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'

/** The code that a user's bundler keeps of dist for some exports, minified and without peers. */
export async function bundle(names, entry = 'index') {
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === 'entry' ? id : null),
        load: (id) => (id === 'entry' ? `export ${names} from ${JSON.stringify(resolve(`dist/${entry}.js`))}` : null),
      },
    ],
    build: {
      write: false,
      rolldownOptions: {
        input: 'entry',
        preserveEntrySignatures: 'strict',
        external: /^(react|three|postprocessing|leva|@react-three)(\/|$)/,
      },
    },
  })
  return output[0].code
}

/** In gzipped bytes. */
export const bundledSize = async (names) => gzipSync(await bundle(names), { level: 9 }).length
