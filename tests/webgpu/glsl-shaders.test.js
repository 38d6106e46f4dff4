// Every function in shaders/ gives WebGLRenderer's pixels on both back ends. A new file or function is found by itself.
import { RepeatWrapping } from 'three'
import { expect, test } from 'vitest'
import { parse } from '../../src/webgpu/glsl/parser.js'
import { drawCases, expectAlike, noiseTexture, seeded } from './support/glsl.js'

/** These read uniforms: those of WebGLRenderer's own shaders, or of a buffer. The suites that draw cover them, and those with `$names`. */
const WITH_UNIFORMS = /(lib\/(instance|placement)|frame\/(?!pack)\w+|enlarge|lib\/effect-\w+)\.glsl$/

const files = Object.entries(
  import.meta.glob('../../shaders/**/*.glsl', { query: '?raw', import: 'default', eager: true }),
)
  .filter(([path, code]) => !WITH_UNIFORMS.test(path) && !code.includes('$'))
  .map(([path, code]) => {
    const bare = code.replace(/\/\/.*|\/\*[^]*?\*\//g, '')
    const declared = [...bare.matchAll(/^(?:struct|#define|(?:const )?(?:highp )?\w+) (\w+)/gm)].map(([, name]) => name)
    return { name: path.replace('../../shaders/', ''), code, declared, words: new Set(bare.match(/\w+/g)) }
  })

/** A file, after the files that declare the names that it uses. */
function withNeeds(file, list = [], seen = new Set()) {
  seen.add(file)
  const foreign = (name) => file.words.has(name) && !file.declared.includes(name)
  const isCalled = (name) => new RegExp(`\\b${name}\\(`).test(file.code)
  for (const other of files) {
    const gives = (name) => foreign(name) && (/[A-Z_]/.test(name) || isCalled(name))
    if (!seen.has(other) && other.declared.some(gives)) withNeeds(other, list, seen)
  }
  list.push(file)
  return list
}

const SHARED = `
  uniform sampler2D testTexture;
  const vec3 position = vec3(0.2, 0.7, 0.1);
  float testFloat(vec2 pixel, float seed) { return 0.05 + 0.9 * fract(seed + dot(pixel, vec2(0.11 * seed + 0.02, 0.07))); }`

/** GLSL for a value of the type that varies with the pixel. */
function valueOf(type, random) {
  const unit = () => `testFloat(pixel, ${random().toFixed(4)})`
  if (type.kind === 'sampler') return 'testTexture'
  if (type.name === 'float') return unit()
  // A mode or a flag is the same in each 2×2 block, since a derivative is undefined where the block's pixels part ways.
  const byBlock = () => unit().replace('pixel', 'floor(pixel / 2.0) * 3.0')
  if (type.kind === 'scalar') return `${type.name}(int(${byBlock()} * ${type.name === 'bool' ? 2 : 4}.0))`
  const parts = type.fields ? [...type.fields.values()] : Array(type.length).fill(type.element)
  const value = `${type.name}(${parts.map((part) => valueOf(part, random))})`
  // A matrix that is far from singular keeps rounding errors small.
  return type.kind === 'matrix' ? `(${value} + ${type.name}(2.0))` : value
}

function lanesOf(code, type) {
  if (type.fields) return [...type.fields].flatMap(([name, field]) => lanesOf(`${code}.${name}`, field))
  if (type.element)
    return Array.from({ length: type.length }, (_, at) => lanesOf(`${code}[${at}]`, type.element)).flat()
  return type.scalar ? [type.name === 'uint' ? `float(${code} % 1021u)` : `float(${code})`] : []
}

/** Calls the function, and adds its result and its `out` arguments into the four lanes of the pixel. */
function caseFor({ name, type, parameters }) {
  const random = seeded([...name].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 0) % 2 ** 31)
  const names = parameters.map(({ type }, at) => (type.kind === 'sampler' ? 'testTexture' : `a${at}`))
  const lines = parameters.map(({ type }, at) =>
    type.kind === 'sampler' ? '' : `${type.name} a${at} = ${valueOf(type, random)};`,
  )
  const outputs = parameters.flatMap(({ qualifier, type }, at) => (qualifier === 'in' ? [] : lanesOf(names[at], type)))
  return `${lines.join('\n')}
    ${type.kind === 'void' ? '' : `${type.name} result = `}${name}(${names});
    vec4 sum = vec4(0.0);
    ${[...lanesOf('result', type), ...outputs].map((lane, at) => `sum[${at & 3}] += ${lane} * ${(1 + (at >> 2) / 8).toFixed(3)};`).join('\n')}
    return sum;`
}

const uniforms = { testTexture: noiseTexture({ wrapS: RepeatWrapping, wrapT: RepeatWrapping }) }

test.each(files.map((file) => [file.name, file]))('%s', async (_, file) => {
  const sources = [{ code: SHARED }, ...withNeeds(file)]
  const before = new Set(parse(sources.slice(0, -1), 'fragment').keys())
  const functions = [...parse(sources, 'fragment')].flatMap(([name, { overloads }]) =>
    before.has(name) ? [] : (overloads ?? []),
  )
  expect(functions.length).toBeGreaterThanOrEqual(file.code.match(/^\w+ \w+\(/gm)?.length ?? 0)
  if (!functions.length) return
  const drawn = await drawCases(sources.map(({ code }) => code).join('\n'), functions.map(caseFor), {
    uniforms,
    mirrors: true,
  })
  expect(drawn.some(({ reference }) => reference.flat().some(Boolean))).toBe(true)
  drawn.forEach((rows, at) => expectAlike(rows, 1e-3, functions[at].name))
})
