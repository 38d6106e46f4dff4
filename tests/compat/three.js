// Runs the pixel suites on other versions of three, in a copy of the tree.
//   npm run compat:three                       the oldest and the newest of the peer range
//   npm run compat:three -- 0.179.1 sway       those versions, and only the test files that match
import { readFileSync } from 'node:fs'
import { copyTree, read, run } from './scratch.js'

function endsOfPeerRange() {
  const range = JSON.parse(readFileSync('package.json', 'utf8')).peerDependencies.three
  const all = [JSON.parse(read(`npm view "three@${range}" version --json`))].flat()
  all.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
  return [...new Set([all[0], all.at(-1)])]
}

const isVersion = (argument) => /^\d+\.\d+\.\d+$/.test(argument)
const given = process.argv.slice(2)
const versions = given.some(isVersion) ? given.filter(isVersion) : endsOfPeerRange()
const filters = given.filter((argument) => !isVersion(argument)).map((filter) => JSON.stringify(filter))

/** Words in the names of tests that older versions cannot set up, each with a version from which they can. */
const tooNew = { reversedDepthBuffer: 179, WebGPURenderer: 178 }

const FIRST_FOR_WEBGPU = 187

function testsFor(version) {
  const release = Number(version.split('.')[1])
  const skipped = Object.keys(tooNew).filter((word) => release < tooNew[word])
  const projects =
    '--project pixels --project sound' +
    (release < FIRST_FOR_WEBGPU ? '' : ' --project webgpu --project webgpu-rest --project fallback')
  return projects + (skipped.length ? ` --testNamePattern "^(?!.*(${skipped.join('|')}))"` : '')
}

const copy = copyTree()
const results = versions.map((version) => {
  // Forced, since the newest three may lie beyond postprocessing's own range.
  run(
    `npm install --force --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel error three@${version}`,
    copy,
  )
  try {
    run(`VITE_EVERY_LAYER=1 npx vitest run ${testsFor(version)} ${filters.join(' ')}`, copy)
    return `three ${version}: passed`
  } catch {
    process.exitCode = 1
    return `three ${version}: FAILED`
  }
})
console.log(results.join('\n'))
