// Reads the doc comments of the definitions, so that what a prop means is written once: beside the prop.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Plugin } from 'vite'

const SOURCE = fileURLToPath(new URL('../src/', import.meta.url))

const read = (file: string): string => readFileSync(join(SOURCE, file), 'utf8')

const propsIn = (file: string): Record<string, string> =>
  Object.fromEntries([...read(file).matchAll(/\/\*\* (.+) \*\/\s+(\w+)[:,]/g)].map(([, text, name]) => [name, text]))

export interface Listed {
  /** What src/catalog.ts exports it as. */
  key: string
  /** From src. */
  file: string
  summary: string
  /** The doc comment of each of its own props. */
  props: Record<string, string>
}

/** A definition's props are declared in its file, or in a `parameters.ts` that the file imports. */
export const listDefinitions = (): Listed[] =>
  [...read('catalog.ts').matchAll(/^export { (\w+) } from '\.\/(.+)\.js'/gm)].map(([, key, path]) => {
    const file = `${path}.ts`
    const imported = [...read(file).matchAll(/from '(.*parameters)\.js'/g)].map(([, to]) =>
      join(dirname(file), `${to}.ts`),
    )
    const summary = new RegExp(`/\\*\\* (.+) \\*/\\s+export const ${key}\\b`).exec(read(file))?.[1]
    if (!summary) throw new Error(`${file}: ${key} needs a doc comment of one line.`)
    return { key, file, summary, props: Object.assign({}, ...[...imported, file].map(propsIn)) }
  })

const ID = 'virtual:doc-comments'

/** Provides those of the props to leva's hints and the props tables. */
export const docComments: Plugin = {
  name: 'rennet:doc-comments',
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  load(id) {
    if (id !== `\0${ID}`) return
    const listed = listDefinitions()
    for (const { file } of listed) this.addWatchFile(join(SOURCE, file))
    const own = Object.fromEntries(listed.map(({ key, props }) => [key, props]))
    const shared = propsIn('core/shared-parameters.ts')
    return `export const own = ${JSON.stringify(own)}\nexport const shared = ${JSON.stringify(shared)}`
  },
}
