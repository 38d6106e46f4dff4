import type { Plugin } from 'vite'

/** Drops comments and the white space that means nothing. Every name stays, and each directive keeps its own line. */
export function stripGlsl(source: string): string {
  const lines = source
    .replace(/\\\r?\n/g, '')
    .replace(/\/\/.*|\/\*[^]*?\*\//g, ' ')
    .split('\n')
    .map((line) => (/^\s*#/.test(line) ? `\n${line}\n` : `${line} `))
    .join('')
    .split('\n')
    .map((line) => line.trim().replace(/\s+/g, ' '))
  // Only next to these is a space never what keeps two tokens apart. In a directive it may also start a macro's body.
  const squeeze = (line: string): string => (line[0] === '#' ? line : line.replace(/ ?([(){}[\],;=?:]) ?/g, '$1'))
  return lines.filter(Boolean).map(squeeze).join('\n')
}

/** Imports a `.glsl` file as a string. Comments must go, since postprocessing searches shader text for keywords. */
export const glslFiles: Plugin = {
  name: 'rennet:glsl-files',
  transform(source, id) {
    if (id.endsWith('.glsl'))
      return { code: `export default ${JSON.stringify(stripGlsl(source))}`, map: { mappings: '' } }
  },
}
