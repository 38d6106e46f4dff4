import { expect, test } from 'vitest'
import manifest from '../../package.json'
import { descriptions } from '../../src/leva/descriptions.js'

// What these files pin is a promise to users: lines may be added to them, never changed or removed.

test('exports', async () => {
  const lines = []
  for (const [entry, { types }] of Object.entries(manifest.exports)) {
    if (!types) continue
    const module = await import(/* @vite-ignore */ types.replace('./dist', '../../src').replace('.d.ts', '.ts'))
    lines.push(
      ...Object.keys(module)
        .sort()
        .map((name) => `rennet${entry.slice(1)} ${name}\n`),
    )
  }
  await expect(lines.join('')).toMatchFileSnapshot('api/exports.txt')
})

test('props, defaults and presets', async () => {
  const lines = Object.entries(descriptions).flatMap(([name, { parameters, presets }]) => [
    ...Object.entries(parameters).map(
      ([key, { kind, options, default: value }]) =>
        `${name} ${key}: ${options?.join(' | ') ?? kind} = ${JSON.stringify(value)}\n`,
    ),
    ...Object.entries(presets).map(([key, values]) => `${name} preset ${key}: ${JSON.stringify(values)}\n`),
  ])
  await expect(lines.join('')).toMatchFileSnapshot('api/props.txt')
})

// `npx vitest run --project unit --update` rewrites the page.
test('docs/props.md is what the declarations say', async () => {
  const code = (value) =>
    value === undefined ? 'unset' : `\`${JSON.stringify(value).replaceAll('"', "'").replaceAll(',', ', ')}\``
  const tableOf = (rows) => ['| Prop | Takes | Default | Meaning |', '| --- | --- | --- | --- |', ...rows].join('\n')
  const shared = new Map()
  const sections = [...new Set(Object.values(descriptions))].map((entry) => {
    const names = Object.keys(descriptions).filter((name) => descriptions[name] === entry)
    const [rows, also] = [[], []]
    for (const [key, { kind, options, default: value, isShared }] of Object.entries(entry.parameters)) {
      const takes = options?.map(code).join(', ') ?? (kind === 'selector' ? 'names, RegExps or a function' : kind)
      const row = `| \`${key}\` | ${takes} | ${code(value)} | ${entry.meanings[key]} |`
      // Only the default of `speed` differs from one component to the next.
      if (!isShared || (key === 'speed' && value !== 1)) rows.push(row)
      else {
        shared.set(key, row)
        also.push(`\`${key}\``)
      }
    }
    const presets = Object.keys(entry.presets).map((key) => `\`${key}\``)
    const lists = Object.entries({ '[Shared props](#shared-props)': also, Presets: presets })
      .filter(([, items]) => items.length)
      .map(([title, items]) => `\n${title}: ${items.join(', ')}.\n`)
    return `## ${names.join(', ')}\n\n${tableOf(rows)}\n${lists.join('')}`
  })
  const first = `## Shared props\n\nEach component below lists those that it has.\n\n${tableOf(shared.values())}\n`
  await expect(['# Props\n', first, ...sections].join('\n')).toMatchFileSnapshot('../../docs/props.md')
})
