// Rewrites the built modules so that users' bundlers make less of them. Neither plugin changes what the code does.
import { posix } from 'node:path'
import type { Plugin } from 'vite'

const isLibrary: Plugin['apply'] = ({ build }) => !!build?.lib

/** Bundlers don't follow `DEV` to its value before they drop code, so each use also gets the test that they know. */
export const foldableDev: Plugin = {
  name: 'rennet:foldable-dev',
  apply: isLibrary,
  renderChunk: (code) =>
    code.replace(/^(?!\s*(import |export {|(var|const) DEV |\/?\*)).+/gm, (line) =>
      line.replace(/\bDEV\b/g, '(DEV && process.env.NODE_ENV !== "production")'),
    ),
}

/** The classes that many modules import. */
const COMMON = 'Box3 Color DataTexture MathUtils Matrix3 Matrix4 Vector2 Vector3 Vector4'.split(' ')
const FILE = 'three.js'

/** esbuild repeats a peer's import for each module that has one. Through one module, the common ones appear once. */
export const commonImports: Plugin = {
  name: 'rennet:common-imports',
  apply: isLibrary,
  renderChunk: (code, { fileName }) =>
    code.replace(/^import { (.+) } from "three";/m, (_, list: string) => {
      const names = list.split(', ')
      const isCommon = (name: string): boolean => COMMON.includes(name.split(' ')[0])
      const line = (names: string[], from: string): string[] =>
        names.length ? [`import { ${names.join(', ')} } from "${from}";`] : []
      const others = names.filter((name) => !isCommon(name))
      const path = `./${posix.relative(posix.dirname(fileName), FILE)}`.replace('./../', '../')
      return [...line(names.filter(isCommon), path), ...line(others, 'three')].join('\n')
    }),
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: FILE, source: `export { ${COMMON.join(', ')} } from "three";\n` })
  },
}
