import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'))
const NEEDS = [
  'react',
  'react-dom',
  'three',
  '@react-three/fiber',
  'vite',
  'typescript',
  '@types/react',
  '@types/react-dom',
  '@types/three',
]

/** Writes an app that has the guide's examples, and none of the kit's optional peers. `source` is the kit's address. */
export function writeApp(folder, source) {
  cpSync(join(import.meta.dirname, 'app'), folder, { recursive: true })
  cpSync('stories/snippets/own', join(folder, 'own'), { recursive: true })
  const dependencies = { ...Object.fromEntries(NEEDS.map((name) => [name, devDependencies[name]])), rennet: source }
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module', dependencies }))
}
