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
  const sections = [...new Set(Object.values(descriptions))].map((entry) => {
    const names = Object.keys(descriptions).filter((name) => descriptions[name] === entry)
    const rows = Object.entries(entry.parameters).map(
      ([key, { kind, options, default: value }]) =>
        `| \`${key}\` | ${options?.map(code).join(', ') ?? kind} | ${code(value)} | ${entry.meanings[key]} |`,
    )
    const presets = Object.keys(entry.presets).map((key) => `\`${key}\``)
    const table = ['| Prop | Takes | Default | Meaning |', '| --- | --- | --- | --- |', ...rows].join('\n')
    return `## ${names.join(', ')}\n\n${table}\n${presets.length ? `\nPresets: ${presets.join(', ')}.\n` : ''}`
  })
  await expect(['# Props\n', ...sections].join('\n')).toMatchFileSnapshot('../../docs/props.md')
})
