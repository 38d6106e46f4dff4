import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { normalizePath, Visitor, type Plugin } from 'vite'
import { globalsOf, HOLE, minifyGlsl, squeezeGlsl } from './minify-glsl.ts'

const root = fileURLToPath(new URL('..', import.meta.url))

const filesIn = (path: string, pattern: RegExp): string[] =>
  readdirSync(join(root, path), { recursive: true, encoding: 'utf8' })
    .map((file) => normalizePath(join(root, path, file)))
    .filter((file) => pattern.test(file))
    .sort()

const read = (file: string): string => readFileSync(file, 'utf8')

/** Short names for the functions, structs and constants that only their own file mentions. */
function findPrivateNames(): Map<string, string> {
  const shaders = filesIn('shaders', /\.glsl$/).map((file) => minifyGlsl(read(file)))
  // A TSL body has functions of the same names, and calls no GLSL.
  const scripts = [...filesIn('src', /(?<!tsl|webgpu\/(lib\/)?[\w-]+)\.ts$/), ...filesIn('stories', /\.tsx?$/)]
  const texts = [...shaders, ...scripts.map(read)].map((text) => new Set(text.match(/\w+/g)))
  const names = shaders.flatMap(globalsOf).filter((name) => texts.filter((words) => words.has(name)).length === 1)
  return new Map(names.map((name, index) => [name, `rn${index.toString(36)}`]))
}

/** Empty on the dev server, where an edit may make a private name public. */
let privateNames = new Map<string, string>()

const stringOf = (source: string): string =>
  JSON.stringify(minifyGlsl(source).replace(/\w+/g, (name) => privateNames.get(name) ?? name))

/** Imports a `.glsl` file as a string. Comments must go, since postprocessing searches shader text for keywords. */
export const glslFiles: Plugin = {
  name: 'rennet:glsl-files',
  configResolved({ command, mode }) {
    if (!privateNames.size && (command === 'build' || mode === 'test')) privateNames = findPrivateNames()
  },
  transform(source, id) {
    if (id.endsWith('.glsl')) return { code: `export default ${stringOf(source)}`, map: null }
  },
}

const ALL_SHADERS = normalizePath(join(root, 'src/shaders.js'))

const exportOf = (file: string): string => relative(join(root, 'shaders'), file).replace(/\W/g, '_')

/**
 * Builds all `.glsl` files into one module. They then lie side by side in a user's bundle, where they compress better
 * than between scripts. Bundlers still drop the unused ones.
 */
export const oneShaderModule: Plugin = {
  name: 'rennet:one-shader-module',
  apply: 'build',
  resolveId: (id) => (id === ALL_SHADERS ? id : undefined),
  load(id) {
    if (id !== ALL_SHADERS) return
    const lines = filesIn('shaders', /\.glsl$/).map((file) => {
      this.addWatchFile(file)
      return `export const ${exportOf(file)} = ${stringOf(read(file))}`
    })
    return lines.join('\n')
  },
  transform(_, id) {
    if (!id.endsWith('.glsl')) return
    return { code: `export { ${exportOf(id)} as default } from '${ALL_SHADERS}'`, map: null }
  },
}

/** A line that ends in a semicolon, a `$name`, one of the kit's own names, or a vector. */
const LOOKS_LIKE_GLSL = /;(\\n|$)|\$[a-z]|\brn_|\bvec[234]\(/m

/** Squeezes the GLSL in the strings of src. */
export const glslStrings: Plugin = {
  name: 'rennet:glsl-strings',
  transform(source, id) {
    if (!/^src\/(webgl|techniques|masks)\/.*\.ts$/.test(normalizePath(relative(root, id)))) return
    const edits: [start: number, end: number, text: string][] = []

    /** `spans` are the pieces of one string, as they are written. */
    function squeeze(spans: { start: number; end: number }[]): void {
      const written = spans.map(({ start, end }) => source.slice(start, end)).join(HOLE)
      if (!LOOKS_LIKE_GLSL.test(written)) return
      const pieces = written.split('\\n').map(squeezeGlsl).join('\\n').split(HOLE)
      spans.forEach(({ start, end }, index) => edits.push([start, end, pieces[index]]))
    }

    new Visitor({
      Literal: ({ value, start, end }) => typeof value === 'string' && squeeze([{ start: start + 1, end: end - 1 }]),
      TemplateLiteral: ({ quasis }) => squeeze(quasis),
    }).visit(this.parse(source))
    edits.sort(([a], [b]) => b - a)
    const code = edits.reduce((code, [start, end, text]) => code.slice(0, start) + text + code.slice(end), source)
    return { code, map: null }
  },
}
