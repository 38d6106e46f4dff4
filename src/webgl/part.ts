import type { Mask } from '../core/mask.js'
import type { Stages } from '../core/stages.js'
import type { Editor } from './patch.js'

/** GLSL for places in three's shaders, in the order in which they run. Equal text is inserted once. */
export interface ShaderPart extends Stages<string> {
  /** Whose `$names` these are, if not the layer's. `$$name` is then the layer's. */
  mask?: Mask
  vertexHead?: string
  /** Runs before any layer has moved the vertex. */
  vertexStart?: string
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
  /** Changes `outgoingLight`. */
  light?: string
  /** Puts macros round one of the fragment shader's chunks. It is left out for a material that has a hook. */
  wrapChunk?(editor: Editor, prefix: string): void
}
