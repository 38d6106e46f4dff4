// Runs the pixel suites on other versions of three, in a copy of the tree.
//   npm run compat:three                       the oldest of every peer together, and the newest three
//   npm run compat:three -- 0.179.1 sway       those versions, and only the test files that match
//   npm run compat:three -- 0.188.0 --short    a minute's worth, which CI runs
import { readFileSync, rmSync } from 'node:fs'
import { run, runAloud } from '../support/shell.js'
import { copyTree } from './scratch.js'

const { peerDependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'))

async function versionsOf(name) {
  const all = [JSON.parse(await run(`npm view "${name}@${peerDependencies[name]}" version --json`))].flat()
  return all.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
}

const threes = await versionsOf('three')

/** The oldest three comes with the oldest of the others. */
async function packagesFor(version) {
  const packages = { three: version }
  for (const name of ['@react-three/fiber', '@react-three/postprocessing', 'postprocessing', 'react'])
    packages[name] = version === threes[0] ? (await versionsOf(name))[0] : devDependencies[name]
  return Object.entries({ ...packages, 'react-dom': packages.react })
    .map((entry) => entry.join('@'))
    .join(' ')
}

const isVersion = (argument) => /^\d+\.\d+\.\d+$/.test(argument)
const given = process.argv.slice(2)
const versions = given.some(isVersion) ? given.filter(isVersion) : [threes[0], threes.at(-1)]
const filters = given
  .filter((argument) => !isVersion(argument) && argument !== '--short')
  .map((filter) => JSON.stringify(filter))

/** Words in the names of tests that older versions cannot set up, each with a version from which they can. */
const tooNew = {
  reversedDepthBuffer: 179,
  WebGPURenderer: 178,
  'written once to glTF': 187,
  'UVs or normals, lit.*Rim': 187,
  'own colour on MeshPhysicalMaterial': 187,
  'environment on MeshLambertMaterial': 187,
}

const FIRST_FOR_WEBGPU = 187

const SHORT =
  '--project webgl --project webgpu techniques/outline techniques/toon conformance/stages conformance/own-effects -t "line follows|Toon (bands|tints)|vertex stage|a body reads"'

function testsFor(version) {
  if (given.includes('--short')) return SHORT
  const release = Number(version.split('.')[1])
  const skipped = Object.keys(tooNew).filter((word) => release < tooNew[word])
  const projects = '--project webgl' + (release < FIRST_FOR_WEBGPU ? '' : ' --project "webgpu*"')
  return projects + (skipped.length ? ` --testNamePattern "^(?!.*(${skipped.join('|')}))"` : '')
}

async function check(version) {
  const copy = copyTree()
  // The village's scenery imports nodes that an older three lacks.
  if (Number(version.split('.')[1]) < FIRST_FOR_WEBGPU) rmSync(`${copy}/tests/webgl/village.test.jsx`)
  // Forced, since the newest three may lie beyond postprocessing's own range.
  runAloud(
    `npm install --force --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel error ${await packagesFor(version)}`,
    copy,
  )
  try {
    runAloud(`npx vitest run ${testsFor(version)} ${filters.join(' ')}`, copy)
    return `three ${version}: passed`
  } catch {
    process.exitCode = 1
    return `three ${version}: FAILED`
  }
}

const results = []
for (const version of versions) results.push(await check(version))
console.log(results.join('\n'))
