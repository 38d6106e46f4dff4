const IMPORT = /^import \{ (.+) \} from '(.+)'\r?\n/gm

export const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`)

export const element = (open: string, children: string[]): string[] => [
  `<${open}>`,
  ...indent(children),
  `</${open.split(' ')[0]}>`,
]

export const component = (head: string, hooks: string[], jsx: string[]): string =>
  [`${head}() {`, ...indent([...hooks, 'return (', ...indent(jsx), ')']), '}'].join('\n')

/** Vite doesn't serve a public file that has one of these in its name, however the address is escaped. */
export const servedName = (name: string): string =>
  name
    .split('/')
    .at(-1)!
    .replace(/[#?\\]/g, '_')

/** Escaped as a server unescapes it, and then for a string, so that no file name can become code. */
export const urlOf = (name: string): string => `'/${encodeURI(servedName(name)).replaceAll("'", '%27')}'`

/** Gathers a module's imports, and the helpers that it needs. */
export class Module {
  readonly #imports = new Map<string, Set<string>>()
  readonly #helpers = new Set<string>()
  /** What goes between the imports and the components, by the names that it defines. */
  readonly definitions: Record<string, string> = {}

  use(from: string, ...names: string[]): void {
    this.#imports.set(from, new Set([...(this.#imports.get(from) ?? []), ...names]))
  }

  include(source: string): void {
    for (const [, names, from] of source.matchAll(IMPORT)) this.use(from, ...names.split(', '))
    this.#helpers.add(source.replace(IMPORT, '').replace('export ', '').trim())
  }

  write(components: string[]): string {
    const imports = [...this.#imports].map(([from, names]) => {
      const once = [...names].filter((name) => !names.has(name.replace('type ', '')) || !name.startsWith('type '))
      return { from, line: `import { ${once.sort().join(', ')} } from '${from}'` }
    })
    const head = imports.sort((a, b) => a.from.localeCompare(b.from)).map(({ line }) => line)
    const packages = new Set(['three', ...imports.map(({ from }) => /^(@[^/]+\/)?[^/]+/.exec(from)![0])])
    packages.delete('rennet')
    head.unshift(`// Needs rennet, and: ${[...packages].sort().join(' ')}`)
    return `${[head.join('\n'), ...Object.values(this.definitions), ...components, ...this.#helpers].join('\n\n')}\n`
  }
}
