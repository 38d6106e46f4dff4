import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { Plugin } from 'vite'

const pathOf = (file: string): string => fileURLToPath(new URL(`../${file}`, import.meta.url))
const standIns = JSON.stringify(pathOf('stories/support/webgpu/stand-ins.ts'))
const entries = { rennet: 'src/entries/index.ts', 'rennet/effects': 'src/entries/effects.ts' }

/** A stand-in for each component of the entries. */
const componentLines = (): string[] =>
  Object.entries(entries).flatMap(([entry, file]) =>
    [...readFileSync(pathOf(file), 'utf8').matchAll(/^export const ([A-Z]\w+)/gm)].map(
      ([, name]) =>
        `import { ${name} as _${name} } from '${entry}'; export const ${name} = either('${name}', _${name})`,
    ),
  )

/** Lets a technique story import the kit as a user does, and get the components for the toolbar's renderer. */
export const standInsPlugin: Plugin = {
  name: 'rennet:stand-ins',
  enforce: 'pre',
  transform(code, id) {
    if (id.endsWith('/webgpu/stand-ins.ts')) return { code: [code, ...componentLines()].join('\n'), map: null }
    if (!/\/stories\/(\w+\.stories|snippets\/(own|game|effects)\/\w+|scenes\/.+(?<!\.nodes))\.tsx$/.test(id)) return
    return {
      code: code.replace(/(?<=from )'(rennet|rennet\/effects|@react-three\/postprocessing)'/g, standIns),
      map: null,
    }
  },
}
