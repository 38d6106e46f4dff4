import { MathUtils, type IUniform } from 'three'
import type { Parameters, Values } from './parameters.js'
import { TUNING, type Tunable } from './tuning.js'

/** What a layer and an effect both declare. `Context` is what its uniforms may read besides its props. */
export interface Technique<P extends Parameters, Context> {
  /** Without "Layer" or "Effect". */
  name: string
  parameters: P
  /** Uniforms that are worked out when they are uploaded. One may take the place of a parameter's own. */
  uniforms?: Record<string, readonly [glslType: string, read: (self: Values<P>, context: Context) => unknown]>
  /** Whether the clock changes the picture at these values. Unset: it does. */
  moves?(self: Values<P>): boolean
}

export type AnyTechnique<Context = never> = Technique<Parameters, Context>

/** Whether the picture will be another one in the next frame. */
export function isMoving(self: Tunable, technique: AnyTechnique): boolean {
  const { leadingClock, values } = self[TUNING]
  const shows = values.strength !== 0 || values.view === 'mask'
  return leadingClock.running && shows && (technique.moves?.(self as never) ?? true)
}

/** Products of a few numbers this large still fit in a shader's floats. */
const LARGEST = 1e6

/** Fills in the `$names` of a technique's lines of GLSL, and collects the uniforms that they ask for. */
export class Linker<Context> {
  readonly uniforms: Record<string, IUniform> = {}
  readonly #context: Context

  constructor(context: Context) {
    this.#context = context
  }

  /**
   * A mode or a flag becomes a constant, which lets the compiler drop the other branches. Any other name gets the
   * prefix, and if it is a uniform then its declaration joins `declarations`.
   */
  link(
    code: string,
    self: Tunable,
    technique: AnyTechnique<Context>,
    prefix: string,
    declarations: Set<string>,
  ): string {
    const { parameters, values } = self[TUNING]
    const context = this.#context
    return code.replace(/\$(\w+)/g, (_, name: string) => {
      const [type, read] = technique.uniforms?.[name] ?? [parameters[name]?.glsl, () => values[name]]
      if (!type) return parameters[name]?.constant?.(values[name]) ?? prefix + name

      declarations.add(`uniform ${type.replace(/^\w+/, `$& ${prefix}${name}`)};`)
      this.uniforms[prefix + name] ??= {
        get value() {
          const value = read(self as never, context)
          return typeof value === 'number' ? MathUtils.clamp(value, -LARGEST, LARGEST) : value
        },
      }
      return prefix + name
    })
  }
}
