import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import typescript from 'typescript-eslint'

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
  { files: ['**/*.{js,jsx}'], rules: { 'no-undef': 'off' } },
)
