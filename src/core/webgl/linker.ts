import type { IUniform } from 'three'
import { readsContext, readUniform, uniformType, type AnyTechnique } from '../technique.js'
import { TUNING, type Tunable } from '../tuning.js'

/** Hashes need 32 bits, and so do places in a pattern, whatever the renderer's `precision` is. */
export const HIGH_PRECISION = 'precision highp float;\nprecision highp int;\n'

/** Fills in the `$names` of a technique's lines of GLSL, and collects the uniforms that they ask for. */
export class Linker<Context> {
  readonly uniforms: Record<string, IUniform> = {}
  /** Those that read the context. Samplers are left out, since only three can hand out texture units. */
  readonly perMesh: [string, IUniform][] = []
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
      const type = uniformType(technique, name)
      if (!type) return parameters[name]?.constant?.(values[name]) ?? prefix + name

      declarations.add(`uniform ${type.replace(/^\w+/, `$& ${prefix}${name}`)};`)
      if (!this.uniforms[prefix + name]) {
        const uniform = (this.uniforms[prefix + name] = {
          get value() {
            return readUniform(self, technique, name, context)
          },
        })
        if (readsContext(technique, name) && type !== 'sampler2D') this.perMesh.push([prefix + name, uniform])
      }
      return prefix + name
    })
  }
}
