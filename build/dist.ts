// Rewrites the built modules so that users' bundlers make less of them.
import type { Plugin } from 'vite'

const isLibrary: Plugin['apply'] = ({ build }, { command }) => command === 'build' && !!build?.lib

const IS_DEV = '(/* @__PURE__ */ isDev() && process.env.NODE_ENV !== "production")'

/** Bundlers don't follow `isDev()` to its value before they drop code, so each call also gets the test that they know. */
export const foldableDev: Plugin = {
  name: 'rennet:foldable-dev',
  apply: isLibrary,
  renderChunk: (code) => code.replace(/(?<!function |`)\bisDev\(\)/g, IS_DEV),
}

/** Only advice reads what a parameter `accepts`, so it goes too. It stays in the source for Storybook's tables. */
export const devOnlyAccepts: Plugin = {
  name: 'rennet:dev-only-accepts',
  apply: isLibrary,
  transform(source) {
    const code = source.replace(/^(\s*accepts: )(.+),$/gm, '$1isDev() ? $2 : "",')
    if (code === source) return
    return /import {.*\bisDev\b/.test(code) ? code : `${code}\nimport { isDev } from "/src/core/dev.ts";`
  },
}

/** The classes that many modules import, by the file that passes them on. A bundle keeps all of a file's, or none. */
const COMMON = {
  'three-basics.js': ['Color', 'MathUtils', 'Vector3'],
  'three-others.js': ['Box3', 'DataTexture', 'Matrix3', 'Matrix4', 'Vector2', 'Vector4'],
}

/** esbuild repeats a peer's import for each module that has one. Through a shared module, it appears once. */
export const commonImports: Plugin = {
  name: 'rennet:common-imports',
  apply: isLibrary,
  renderChunk: (code, { fileName }) =>
    code.replace(/^import { (.+) } from "three";/m, (_, list: string) => {
      const toRoot = '../'.repeat(fileName.split('/').length - 1) || './'
      const imports = list.split(', ').map((name) => {
        const [file] = Object.entries(COMMON).find(([, names]) => names.includes(name)) ?? []
        return { name, from: file ? toRoot + file : 'three' }
      })
      const namesFrom = (path: string): string[] => imports.flatMap(({ name, from }) => (from === path ? name : []))
      const paths = [...new Set(imports.map(({ from }) => from))]
      return paths.map((path) => `import { ${namesFrom(path).join(', ')} } from "${path}";`).join('\n')
    }),
  generateBundle() {
    for (const [fileName, names] of Object.entries(COMMON))
      this.emitFile({ type: 'asset', fileName, source: `export { ${names.join(', ')} } from "three";\n` })
  },
}

/** Puts the shaders at the start of a bundle. In its middle they keep gzip from matching the scripts around them. */
export const shadersFirst: Plugin = {
  name: 'rennet:shaders-first',
  apply: isLibrary,
  renderChunk: (code, { fileName }) =>
    /^(index|vanilla)\.js$/.test(fileName) ? code.replace(/^import /m, 'export {} from "./shaders.js";\n$&') : null,
}
