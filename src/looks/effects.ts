import type { Definition } from '../core/definition.js'
import { readLook, type LookSupplies } from './document.js'

/** Makes a function that returns a look's effects, each as what `define` has made of its definition, and its props. */
export function effectReader<Made>(
  define: (definition: never) => Made,
): (look: unknown, supplies: LookSupplies) => [Made, Record<string, unknown>][] {
  const known = new WeakMap<Definition, Made>()
  return (look, { refs = {}, components }) =>
    readLook(look, { refs, components }).effects.map(({ definition, props }) => {
      if (!known.has(definition)) known.set(definition, define(definition as never))
      return [known.get(definition)!, props]
    })
}
