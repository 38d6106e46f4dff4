import type { IUniform } from 'three'
import type { Layer } from '../core/layer.js'
import type { Plan } from '../core/plan.js'
import { readsContext, readUniform, uniformType, type AnyDefinition } from '../core/definition.js'
import { STATE, type HasParameters } from '../core/parameter-state.js'

/** Hashes need 32 bits, and so do places in a pattern, whatever the renderer's `precision` is. */
export const HIGH_PRECISION = 'precision highp float;\nprecision highp int;\n'

function literal(type: string, numbers: number[]): string {
  const list = numbers.map((number) => number.toExponential(8)).join()
  return `${type}(${type.endsWith(']') ? list.replace(/[^,]+,[^,]+,[^,]+/g, 'vec3($&)') : list})`
}

/** A uniform that reads its value when three uploads it. All are of one class, which keeps that loop of three's fast. */
class LiveUniform implements IUniform {
  readonly #read: () => unknown

  constructor(read: () => unknown) {
    this.#read = read
  }

  get value(): unknown {
    return this.#read()
  }
}

/** Fills in the `$names` of a technique's lines of GLSL, and collects the uniforms that they ask for. */
export class Linker<Context> {
  readonly uniforms: Record<string, IUniform> = {}
  /** Those that read the context. Samplers are left out, since only three can hand out texture units. */
  readonly perMesh: [string, IUniform][] = []
  /** What each was made from. */
  readonly added: [self: HasParameters, prefix: string, name: string, layer?: Layer][] = []
  readonly #context: Context
  readonly #baked: Plan['baked'] | undefined

  constructor(context: Context, baked?: Plan['baked']) {
    this.#baked = baked
    this.#context = context
  }

  /**
   * A mode or a flag becomes a constant, which lets the compiler drop the other branches. Any other name gets the
   * prefix, and if it is a uniform then its declaration joins `declarations`.
   */
  link(
    code: string,
    self: HasParameters,
    technique: AnyDefinition<Context>,
    prefix: string,
    declarations: Set<string>,
    layer?: Layer,
  ): string {
    const { parameters, values } = self[STATE]
    return code.replace(/\$(\w+)/g, (_, name: string) => {
      const type = uniformType(technique, name)
      if (!type) return parameters[name]?.constant?.(values[name]) ?? prefix + name

      const declared = type.replace(/^\w+/, `$& ${prefix}${name}`)
      const numbers = this.#baked?.get(self as Layer)?.[name]
      declarations.add(numbers ? `const ${declared} = ${literal(type, numbers)};` : `uniform ${declared};`)
      if (!numbers && !this.uniforms[prefix + name]) this.addUniform(self, technique, prefix, name, layer)
      return prefix + name
    })
  }

  addUniform(
    self: HasParameters,
    technique: AnyDefinition<Context>,
    prefix: string,
    name: string,
    layer?: Layer,
  ): void {
    const context = this.#context as Context & { layer?: Layer }
    const uniform = (this.uniforms[prefix + name] = new LiveUniform(() => {
      context.layer = layer
      return readUniform(self, technique, name, context)
    }))
    this.added.push([self, prefix, name, layer])
    if (readsContext(technique, name) && uniformType(technique, name) !== 'sampler2D')
      this.perMesh.push([prefix + name, uniform])
  }
}
