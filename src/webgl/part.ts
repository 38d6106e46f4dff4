import type { Mask } from '../core/layer.js'
import type { Stages } from '../core/stages.js'
import type { Editor } from './patch.js'

/** GLSL for places in three's shaders. Equal text is inserted once. */
export interface ShaderPart extends Stages<string> {
  /** Whose `$names` these are, if not the layer's. `$$name` is then the layer's. */
  mask?: Mask
  vertexHead?: string
  /** Runs once all layers have moved the vertex, and `mvPosition` and `gl_Position` are known. */
  vertexEnd?: string
  fragmentHead?: string
  /** Puts macros round one of the fragment shader's chunks. It is left out for a material that has a hook. */
  wrapChunk?(editor: Editor, prefix: string): void
}

/** Where a field of `surface` is in three's shader. */
export interface Field {
  /** Its value. If a stage writes the field, this is a variable. */
  at: string
  /** Lines before the stage, and after it if it writes the field. */
  before?: string
  after?: string
  /** Only what a stage reads is added to the shader. */
  needs?: ShaderPart[]
}

export type Fields = Record<string, Field | undefined>
