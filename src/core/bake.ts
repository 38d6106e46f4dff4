// Works out which uniforms of a baked layer or mask can be constants, and notices when a prop under one changes.
import { TECHNIQUE, type LayerOrMask } from './layer.js'
import { revision, STATE } from './parameter-state.js'
import type { Parameter } from './parameters.js'
import { readUniform, uniformType } from './uniforms.js'

/** The numbers of each uniform that is a constant, by its name. */
export type Constants = Record<string, number[] | undefined>

interface BakeCache {
  /** A copy of each prop that hasn't changed since it was baked. */
  frozen: Map<string, unknown>
  constants?: Constants
  /** The `programKey` for which `constants` were worked out. */
  modes?: string
}

const caches = /* @__PURE__ */ new WeakMap<LayerOrMask, BakeCache>()

const LIVE = /^(strength|progress|speed|time)$/

/** Vectors, colours and palettes can be changed in place. An object that a prop follows has no `equals`. */
const isCopied = (value: unknown): value is { equals(other: unknown): boolean } => 'equals' in Object(value)

/** Whether `invalidate` would see a change in this value. It wouldn't in a texture, or in a followed object. */
const isPlain = (value: unknown): boolean => typeof value !== 'object' || isCopied(value) || (value as []).length === 0

/** A mode, a flag or a texture. A number such as `ragged` selects a program too, but can change within one. */
const isMode = (parameter?: Parameter): boolean => !!parameter?.constant && parameter.kind !== 'number'

export function constantsOf(self: LayerOrMask): Constants {
  const { parameters, values, programKey } = self[STATE]
  const technique = self[TECHNIQUE]
  let cache = caches.get(self)
  if (!cache) {
    caches.set(self, (cache = { frozen: new Map() }))
    for (const [name, value] of Object.entries(values))
      if (!LIVE.test(name) && !isMode(parameters[name]) && isPlain(value))
        cache.frozen.set(name, isCopied(value) ? parameters[name].parse(value) : value)
  }
  invalidate(self)
  if (cache.modes === programKey) return cache.constants!

  // A uniform is a constant if it can be worked out from frozen props and modes, with no draw.
  const isKnown = (name: string): boolean =>
    cache.frozen.has(name) || (isMode(parameters[name]) && isPlain(values[name]))
  let reads: number
  const known = new Proxy(values, {
    get(_, name: string) {
      if (!isKnown(name)) throw name
      reads++
      return values[name]
    },
  })
  const constants: Constants = {}
  for (const name in { ...parameters, ...technique.uniforms }) {
    try {
      if (!/^[fv]/.test(uniformType(technique, name)!)) continue
      reads = 0
      const derive = technique.uniforms?.[name]?.[1]
      const value = derive ? derive(known as never, undefined as never) : known[name]
      const parts = typeof value === 'object' ? value : [readUniform(self, technique, name, undefined as never)]
      const numbers = [...(parts as number[])].map(Math.fround)
      // A uniform that reads no prop has its value from elsewhere, which may change.
      if (reads && numbers.every(isFinite)) constants[name] = numbers
    } catch {
      // The uniform read a live prop or the draw, and so stays a uniform.
    }
  }
  cache.modes = programKey
  return (cache.constants = constants)
}

/** Makes a uniform, for good, of each baked prop that has changed. */
export function invalidate(self: LayerOrMask): void {
  const cache = caches.get(self)!
  const { values } = self[STATE]
  for (const [name, was] of cache.frozen) {
    const now = values[name]
    if (isCopied(was) && isCopied(now) ? was.equals(now) : was === now) continue
    cache.frozen.delete(name)
    cache.modes = undefined
    revision.count++
  }
}
