import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { normalizePath, Visitor, type Plugin } from 'vite'
import { HOLE, minifyGlsl, squeezeGlsl } from './minify-glsl.ts'

const root = fileURLToPath(new URL('..', import.meta.url))
const folder = join(root, 'shaders')

/** Imports a `.glsl` file as a string. Comments must go, since postprocessing searches shader text for keywords. */
export const glslFiles: Plugin = {
  name: 'rennet:glsl-files',
  transform(source, id) {
    if (id.endsWith('.glsl')) return { code: `export default ${JSON.stringify(minifyGlsl(source))}`, map: null }
  },
}

const ALL_SHADERS = normalizePath(join(root, 'src/shaders.js'))

const exportOf = (file: string): string => file.replace(/\W/g, '_')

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
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.glsl'))
    const lines = files.sort().map((file) => {
      this.addWatchFile(join(folder, file))
      return `export const ${exportOf(file)} = ${JSON.stringify(minifyGlsl(readFileSync(join(folder, file), 'utf8')))}`
    })
    return lines.join('\n')
  },
  transform(_, id) {
    if (!id.endsWith('.glsl')) return
    return { code: `export { ${exportOf(relative(folder, id))} as default } from '${ALL_SHADERS}'`, map: null }
  },
}

/** Squeezes the GLSL in the strings of src. A string counts as GLSL if one of its lines ends in a semicolon. */
export const glslStrings: Plugin = {
  name: 'rennet:glsl-strings',
  transform(source, id) {
    if (!/^src\/(webgl|techniques|masks)\/.*\.ts$/.test(normalizePath(relative(root, id)))) return
    const edits: [start: number, end: number, text: string][] = []

    /** `spans` are the pieces of one string, as they are written. */
    function squeeze(spans: { start: number; end: number }[]): void {
      const written = spans.map(({ start, end }) => source.slice(start, end)).join(HOLE)
      if (!/;(\\n|$)/m.test(written)) return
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
