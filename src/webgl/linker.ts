import type { IUniform } from 'three'
import type { Definition } from '../core/definition.js'
import { link, nameIn, type Scope } from '../core/link.js'
import type { Parameters } from '../core/parameters.js'
import { readUniform } from '../core/uniforms.js'

/** Hashes need 32 bits, and so do places in a pattern, whatever the renderer's `precision` is. */
export const HIGH_PRECISION = 'precision highp float;\nprecision highp int;\nprecision highp sampler2D;\n'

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

/** A mask's uniforms are read with the draw's `layer` set to the mask's layer. */
export type LayerScope = Scope & { layer?: object }

/** Fills in the `$names` of lines of GLSL, and collects the uniforms that they ask for. */
export class Linker {
  readonly uniforms: Record<string, IUniform> = {}
  /** The uniforms that differ from mesh to mesh. */
  readonly perMesh: [string, IUniform][] = []
  /** What each uniform was made from, so that patch.ts can make it again without linking. */
  readonly added: [scope: LayerScope, name: string][] = []
  readonly #context: { layer?: object }

  constructor(context: object) {
    this.#context = context
  }

  /** Each uniform's declaration joins `declarations`. */
  link(code: string, scope: LayerScope, declarations: Set<string>): string {
    return link(code, scope, (declaration, name) => {
      declarations.add(declaration)
      if (name && !this.uniforms[nameIn(scope, name)]) this.addUniform(scope, name)
    })
  }

  addUniform(scope: LayerScope, name: string): void {
    const { self, technique, layer } = scope
    const context = this.#context
    const uniform = (this.uniforms[nameIn(scope, name)] = new LiveUniform(() => {
      context.layer = layer
      return readUniform(self, technique as Definition<Parameters, object>, name, context)
    }))
    this.added.push([scope, name])
    if ((technique as { meshUniforms?: object }).meshUniforms?.[name as never])
      this.perMesh.push([nameIn(scope, name), uniform])
  }
}
