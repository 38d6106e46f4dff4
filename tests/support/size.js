import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'

/** The code that a user's bundler keeps of dist for some exports, minified and without peers. */
export async function bundle(names, entry = 'index') {
  const { outputFiles } = await build({
    stdin: { contents: `export ${names} from './dist/${entry}.js'`, resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    packages: 'external',
    write: false,
  })
  return outputFiles[0].text
}

/** In gzipped bytes. */
export const bundledSize = async (names) => gzipSync(await bundle(names), { level: 9 }).length
