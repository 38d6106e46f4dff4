import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { createApp, typeErrors } from './user-app.js'

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]

const snippets = pages.flatMap((page) => {
  const text = readFileSync(page, 'utf8')
  return [...text.matchAll(/^( *)```(\w*).*\r?\n([^]*?)^\1```/gm)].map(({ 2: language, 3: code, index }) => ({
    name: `${page.replace('/', '-')}-line-${text.slice(0, index).split('\n').length}`,
    language,
    code,
  }))
})
const isCode = ({ language }) => /^[jt]sx?$/.test(language)

const examples = readdirSync('stories/snippets/own').map((name) => [
  name,
  readFileSync(`stories/snippets/own/${name}`, 'utf8'),
])

test('the manual shows each example as its story runs it', () => {
  const shown = snippets.map(({ code }) => code)
  expect(examples.filter(([, code]) => !shown.includes(code)).map(([name]) => name)).toEqual([])
})

test('every snippet in the README and docs type-checks against the built package', { timeout: 240_000 }, () => {
  const files = snippets.filter(isCode).map(({ name, language, code }) => [`${name}.${language}`, `${code}\nexport {}`])
  expect(files.length).toBeGreaterThan(15)
  expect(typeErrors(createApp(Object.fromEntries([...files, ...examples])))).toBe('')
})

test('no snippet escapes that check by its label', () => {
  const others = snippets.filter((snippet) => !isCode(snippet) && !/^(sh|json|glsl|text)$/.test(snippet.language))
  expect(others.map(({ name }) => name)).toEqual([])
})

test('every link leads to a file, and to a heading as a git host names it', () => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-')
  const anchorsOf = (file) => [...readFileSync(file, 'utf8').matchAll(/^#+ (.+)/gm)].map(([, text]) => anchorOf(text))
  const broken = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, path, anchor]) => {
        const file = path ? join(dirname(page), path) : page
        return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor))
      })
      .map(([link]) => `${page} ${link}`),
  )
  expect(broken).toEqual([])
})

test('the README lists every page of the manual, and its pictures stay under 2 MB', () => {
  const readme = readFileSync('README.md', 'utf8')
  expect(pages.slice(1).filter((page) => !readme.includes(`(${page})`))).toEqual([])
  const sizes = readdirSync('docs/pictures').map((name) => statSync(`docs/pictures/${name}`).size)
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(2_000_000)
})
