// Runs a stage that works on `surface` inside three's node material.
import { getCurrentStack, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { typeOf } from '../core/stages.js'
import { runsLater } from './internals.js'
import { pick, settle } from './math.js'
import type { Fields } from './part.js'
import { typed, type Float } from './types.js'

/** One NaN would turn a bloomed frame black, so a number that isn't finite changes nothing. */
export function ifFinite(name: string, value: Float, otherwise: Float): Float {
  const type = typeOf(name)
  const size =
    type === 'float' ? value.abs() : typed<'vec3'>(value.abs()).dot(typed<'vec3'>(type === 'vec3' ? vec3(1) : vec4(1)))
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
  // The variables are made up front, since a stage may first touch one inside a branch.
  const variables = new Map(
    writes.map((name) => {
      const before = settle(typeOf(name) as 'float', typed<'float'>(fields[name]!.read()))
      return [name, [before, settle(typeOf(name) as 'float', before)] as const]
    }),
  )
  const inputs = new Map<string, Node>()
  const touched = new Set<string>()

  const surface = new Proxy(fields, {
    get(_, name: string) {
      if (variables.has(name)) return (touched.add(name), variables.get(name)![1])
      if (!inputs.has(name)) inputs.set(name, fields[name]?.read() ?? missing(name, false))
      return inputs.get(name)
    },
    set(_, name: string, value: Node) {
      if (variables.has(name)) variables.get(name)![1].assign(typed<'float'>(value))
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
