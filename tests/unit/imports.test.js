import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

const files = readdirSync('src', { recursive: true }).flatMap((name) => (/\.tsx?$/.test(name) ? join('src', name) : []))

const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/from '(\.[^']*)\.js'/g)].flatMap(([, path]) =>
    files.filter((other) => other.replace(/\.tsx?$/, '') === join(dirname(file), path)),
  )

test('no files import each other in a circle, even for types', () => {
  const [done, circles] = [new Set(), []]
  function visit(file, path) {
    if (path.includes(file)) return circles.push([...path.slice(path.indexOf(file)), file].join(' → '))
    if (done.has(file)) return
    for (const next of importsOf(file)) visit(next, [...path, file])
    done.add(file)
  }
  for (const file of files) visit(file, [])
  expect(done.size).toBeGreaterThan(100)
  expect(circles).toEqual([])
})
