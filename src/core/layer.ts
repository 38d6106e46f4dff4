import type { Camera, Color, Material, Mesh, Texture, WebGLRenderer } from 'three'
import type { Inputs, Parameters, Values } from './parameters.js'
import type { Technique } from './technique.js'
import { defineAccessors, Tuning, TUNING, type Tunable } from './tuning.js'

/** The draw for which uniforms are being uploaded. In a shadow pass, still the scene's camera and the mesh's material. */
export interface Draw {
  material: Material & { map?: Texture | null; color?: Color }
  mesh: Mesh
  camera: Camera
  renderer: WebGLRenderer
}

/** GLSL for places in three's shaders, in the order in which they run. Equal text is inserted once. */
export interface ShaderPart {
  vertexHead?: string
  /** Moves `transformed`. */
  vertex?: string
  /** Writes varyings, once `mvPosition` and `gl_Position` are known. */
  varyings?: string
  fragmentHead?: string
  /** Replaces `rn_texel`, the map's sample, and may lower `rn_coverage`. */
  sample?: string
  /** Lowers `rn_coverage`. */
  coverage?: string
  /** Changes `diffuseColor.rgb`, the albedo. May add to `rn_glow`, and raise `rn_unlit`, the share that is emitted. */
  color?: string
}

export interface LayerTechnique<P extends Parameters> extends Technique<P, Draw> {
  /** May depend on modes, flags and the presence of textures only. Some fragment stage writes `$mask`. */
  shader(self: Values<P>): ShaderPart[]
  /** Its uniforms read `draw.mesh`, so meshes that share a material can't share an upload. */
  perMesh?(self: Values<P>): boolean
}

export const TECHNIQUE = /* @__PURE__ */ Symbol('technique')

/** One technique with its values. Any number of materials can wear it. */
export class Layer<Options extends object = object> implements Tunable {
  /** @internal */
  readonly [TUNING]: Tuning
  /** @internal */
  readonly [TECHNIQUE]: LayerTechnique<Parameters>

  constructor(technique: LayerTechnique<Parameters>, options?: Options) {
    this[TECHNIQUE] = technique
    this[TUNING] = new Tuning(`${technique.name}Layer`, technique.parameters)
    if (options) this.setValues(options)
  }

  /** Sets several props, such as a preset's. `undefined` restores a default. */
  setValues(options: Options): this {
    this[TUNING].setAll(options)
    return this
  }

  /** Runs the clock for `delta` seconds. React does this for you. */
  update(delta: number): void {
    this[TUNING].clock.advance(delta)
  }

  /** A layer with its own copy of the values. It keeps time with this one until its own `update` is called. */
  clone(): this {
    const clone = new (this.constructor as new () => this)()
    clone[TUNING].copy(this[TUNING])
    return clone
  }
}

export interface LayerClass<P extends Parameters> {
  new (options?: Inputs<P>): Layer<Inputs<P>> & Values<P>
  /** @internal */
  readonly [TECHNIQUE]: LayerTechnique<P>
}

export function defineLayer<P extends Parameters>(technique: LayerTechnique<P>): LayerClass<P> {
  class TechniqueLayer extends Layer<Inputs<P>> {
    static readonly [TECHNIQUE] = technique

    constructor(options?: Inputs<P>) {
      super(technique as LayerTechnique<Parameters>, options)
    }
  }
  defineAccessors(TechniqueLayer.prototype, technique.parameters)
  return TechniqueLayer as LayerClass<P>
}
