import { fileURLToPath } from 'node:url'
import { transform } from 'esbuild'
import { normalizePath, type Plugin } from 'vite'

/**
 * Properties that only src reads, and never by a string. Those of the smallest bundle come first, and get the shortest
 * names. tests/unit/internal-names.test.js fails if one of them is also three's, or is used as a string.
 */
export const INTERNAL_NAMES = `
  layers plan stack given clock draw perMesh pass mesh shader binding hooked release stop inShadow insert
  insertHead stage maskOnView hasAccessors isRefused leadingClock drawn stock parts instances programKey checkedAt
  hasMap install prepare moves setAll follow advance unreadable rn_latest rn_seen rn_variant movesVertices cutsPixels
  numbers withNumbers adopt lifetime lists hooks link beforeDraw patchVertex patchFragment onProgramChange
  followIfUnused isOwn releaseWith foreignKey keyOf hasDrawn passesBy route free running hull drawLayered baked
  lacksUv added addUniform links afterDraw wrapChunk

  listener multisampled holds fits merge
  after before bindPose bounds boxes boxOf cost disposeWith extent filled fitToBox fitToFrame frameOf fromOwner heads
  isNear kinds largestVoid meshes meshId nearest needs ofInstances ofPlainMeshes owner plants precedes rise seats
  setMeshes stamp stems tables tallest tightestCluster users worldBox
`.match(/\w+/g)!

/** A TSL node has a swizzle for each of the other lower-case letters. */
const LETTERS = [...'enocilfdmuhvkjEASMCOTRPLNIDBFWUHVGKQYXZJ']
export const SHORT_NAMES = [...LETTERS, ...['e', 'n'].flatMap((first) => LETTERS.map((letter) => first + letter))]

const SOURCE = normalizePath(fileURLToPath(new URL('../src/', import.meta.url)))

const options = {
  mangleProps: new RegExp(`^(${INTERNAL_NAMES.join('|')})$`),
  mangleCache: Object.fromEntries(INTERNAL_NAMES.map((name, index) => [name, SHORT_NAMES[index]])),
}

/** Shortens those properties, which a user's minifier can't know to be private. Tests run the result too. */
export const shortInternalNames: Plugin = {
  name: 'rennet:short-internal-names',
  apply: (_, { command, mode }) => command === 'build' || mode === 'test',
  async transform(source, id) {
    if (!id.startsWith(SOURCE) || !/\.tsx?$/.test(id)) return
    const { code, map } = await transform(source, { ...options, sourcemap: true, sourcefile: id })
    return { code, map }
  },
}
