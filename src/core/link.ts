import type { Constants } from './bake.js'
import type { Definition } from './definition.js'
import { TECHNIQUE, type Layer, type LayerOrMask } from './layer.js'
import { STATE, type HasParameters } from './parameter-state.js'
import type { Plan } from './plan.js'
import { uniformType } from './uniforms.js'

function literal(type: string, numbers: number[]): string {
  const list = numbers.map((number) => number.toExponential(8)).join()
  return `${type}(${type.endsWith(']') ? list.replace(/[^,]+,[^,]+,[^,]+/g, 'vec3($&)') : list})`
}

/** The layer, mask or effect that some GLSL's `$names` belong to. */
export interface Scope {
  self: HasParameters
  technique: Definition
  prefix: string
  /** The uniforms that are baked. */
  constants?: Constants
}

/** One for each of a plan's instances. Names go by the layer's position, so equal stacks give equal text. */
export const scopesOf = ({ layers, baked }: Plan): (Scope & { self: LayerOrMask; layer: Layer })[] =>
  layers.flatMap((layer, index) =>
    [layer, ...layer.masks].map((self, at) => {
      const prefix = `rn${index}${at ? `m${at - 1}` : ''}_`
      return { self, technique: self[TECHNIQUE], prefix, constants: baked.get(self), layer }
    }),
  )

/** A uniform's name in the shader. Those that read the frame are the same for all layers, and share their samplers. */
export const nameIn = ({ prefix }: Scope, name: string): string => (/^rnFrame/.test(name) ? name : prefix + name)

/**
 * Fills in the `$names`. A mode or a flag becomes a constant, which lets the compiler drop the other branches. Any other
 * name gets the prefix. `declare` is called for each uniform, with its name unless it is baked.
 */
export function link(code: string, scope: Scope, declare: (line: string, name?: string) => void): string {
  const { self, technique, prefix, constants } = scope
  const { parameters, values } = self[STATE]
  return code.replace(/\$(\w+)/g, (_, name: string) => {
    const type = uniformType(technique, name)
    if (!type) return parameters[name]?.constant?.(values[name]) ?? prefix + name
    const declared = type.replace(/^\w+/, `$& ${nameIn(scope, name)}`)
    if (constants?.[name]) declare(`const ${declared} = ${literal(type, constants[name])};`)
    else declare(`uniform ${declared};`, name)
    return nameIn(scope, name)
  })
}

/** Drops each item whose text has come before, ignoring the marks of `markLines`. */
export const distinct = <Item>(items: Item[], textOf: (item: Item) => string = String): Item[] => {
  const seen = new Set<string>()
  return items.filter((item) => seen.size < seen.add(textOf(item).replace(/ \/\/@.*/g, '')).size)
}
