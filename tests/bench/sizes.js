import { build } from 'vite'
import { bundledSize } from '../support/size.js'

export async function sizes() {
  await build({ logLevel: 'error', build: { emptyOutDir: false } })
  const row = async (work, names, most) => ({ work, value: (await bundledSize(names)) / 1000, unit: ' kB', most })
  return [
    await row('Minified and gzipped: RennetMaterial alone', '{ RennetMaterial }', 16.5),
    await row('Minified and gzipped: all of rennet', '*'),
    await row('Minified and gzipped: Look and the ready looks', '{ Look, looks }'),
  ]
}
