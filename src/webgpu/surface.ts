// Runs a stage that works on `surface` inside three's node material.
import { getCurrentStack, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { runsLater } from './internals.js'
import { pick, settle } from './lib/math.js'
import type { Fields } from './surface-fields.js'
import { typed, type Float } from './types.js'

const FLOATS = /^(coverage|roughness|metalness|mask|unlit)$/

/** Fields that only the kit's own layers write. */
const HIDDEN = ['glow', 'unlit']

/** One NaN would turn a bloomed frame black, so a number that isn't finite changes nothing. */
export function ifFinite(name: string, value: Float, otherwise: Float): Float {
  const size = FLOATS.test(name) ? value.abs() : typed<'vec3'>(value).abs().dot(vec3(1))
  return pick(size.lessThan(1e30), value, otherwise)
}

/**
 * Calls `stage` with a `surface` whose `writes` are variables. Returns each field that it may have written, with its
 * value before and after. `missing` is called for a field that isn't there.
 */
export function onSurface(
  fields: Fields,
  writes: string[],
  stage: (surface: never) => void,
  missing: (name: string, isWrite: boolean) => Node,
): [name: string, before: Float, after: Float][] {
  const variables = new Map<string, [before: Float, after: Float]>()
  const inputs = new Map<string, Node>()
  const touched = new Set<string>()
  function variableOf(name: string): Float {
    if (!variables.has(name)) {
      const type = (FLOATS.test(name) ? 'float' : 'vec3') as 'float'
      const before = settle(type, typed<'float'>(fields[name]!.read()))
      variables.set(name, [before, settle(type, before)])
    }
    return variables.get(name)![1]
  }
  const isWritable = (name: string): boolean => writes.includes(name) || (HIDDEN.includes(name) && !!fields[name])
  // They are made here, since a stage may first touch one inside a branch.
  writes.forEach(variableOf)

  const surface = new Proxy(fields, {
    get(_, name: string) {
      if (isWritable(name)) return (touched.add(name), variableOf(name))
      if (!inputs.has(name)) inputs.set(name, fields[name]?.read() ?? missing(name, false))
      return inputs.get(name)
    },
    set(_, name: string, value: Node) {
      if (isWritable(name)) variableOf(name).assign(typed<'float'>(value))
      // A stage may well scale its own copy of the UVs.
      else if (name === 'uv' || name === 'screen') inputs.set(name, value)
      else missing(name, true)
      return !!touched.add(name)
    },
  })

  const { nodes } = getCurrentStack() as unknown as { nodes: Node[] }
  const start = nodes.length
  stage(surface as never)
  // three runs the code of a branch or a loop later, so there is no knowing what it writes.
  const isDeferred = nodes.slice(start).some(runsLater)
  return [...variables].filter(([name]) => isDeferred || touched.has(name)).map(([name, pair]) => [name, ...pair])
}
