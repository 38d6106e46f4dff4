import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import typescript from 'typescript-eslint'

/** The folders of src. Each may import only from the lines above its own. */
const order = [
  ['core'],
  ['scene'],
  ['webgl', 'webgpu'],
  ['techniques'],
  ['masks', 'audio'],
  ['looks'],
  ['react'],
  ['leva'],
  ['entries'],
]

function importsOf(folder, level) {
  const below = order
    .slice(level)
    .flat()
    .filter((other) => other !== folder)
  // react/ takes any technique as an argument.
  const banned = folder === 'react' ? [...below, 'techniques', 'masks'] : below
  const patterns = banned.map((other) => ({
    regex: `^(\\.\\./)+${other}/`,
    message: `src/${folder} may not import from src/${other}. See docs/architecture.md.`,
  }))
  patterns.push({ regex: '^rennet(/|$)', message: 'Import the file itself, not an entry.' })
  if (level < order.findIndex(([name]) => name === 'react'))
    patterns.push({ regex: '^(react|leva|@react-three)(/|$)', message: `src/${folder} knows nothing of React.` })
  return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } }
}

/** A built-in definition imports only what a user's can: three, shaders, its own helpers, and src/authoring.ts. */
const publicOnly = {
  files: ['src/{techniques,masks}/**'],
  // Sway's work on the CPU.
  ignores: ['src/techniques/sway/{wind,pushers,placement,plants,kinds,reach}.ts'],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: '^(?!three$|\\./|(\\.\\./)+(authoring\\.js$|shaders/|lib/|techniques/|(random|texels)\\.js$))',
            message: 'A definition keeps to the public API, which is src/authoring.ts. See docs/architecture.md.',
          },
        ],
      },
    ],
  },
}

export default defineConfig(
  globalIgnores(['dist', 'storybook-static', '**/*.scratch.*']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    plugins: { 'react-hooks': reactHooks },
    // The compiler's rules are left out: mutating three's objects is how R3F works.
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  { files: ['src/**'], rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' } },
  order.flatMap((folders, level) => folders.map((folder) => importsOf(folder, level))),
  publicOnly,
  { files: ['**/*.{js,jsx}'], rules: { 'no-undef': 'off' } },
)
