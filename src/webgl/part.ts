// The terms in which the files of this back end talk to each other.
import type { Material, WebGLProgramParametersWithUniforms, WebGLRenderer } from 'three'
import type { Mask } from '../core/layer.js'
import type { Stages } from '../core/stages.js'
import type { Binding } from '../scene/binding.js'
import type { Method, Undo } from '../scene/intercept.js'
import type { MaterialRecord, Uniforms } from './internals.js'

export type Shader = WebGLProgramParametersWithUniforms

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

/** Writes into one of a program's two shaders. */
export interface Editor {
  shader: Shader
  /** All layers' code for one stage. */
  stage(name: Exclude<keyof ShaderPart, 'mask' | 'wrapChunk'>): string
  insert(anchor: string, before: string, after?: string): void
  /** Declares all that the stages have asked for, so it comes last. */
  insertHead(name: 'vertexHead' | 'fragmentHead', startOfMain?: string): void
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

/** One binding, drawn with one material. three files its programs and uniforms under this, and not under the material. */
export interface ProgramVariant {
  binding: Binding
  /** The material, or an object that inherits from it if its hooks can't be redefined, as a `Text`'s can't. */
  drawn: Material
  /** Whether the material is another than the mesh's own, such as a shadow's or an override. It takes only the shape. */
  inShadow: boolean
  /** Joins the program's key. */
  key: string
  /** Set if the layers can't go between the shader's chunks. It joins the key too. */
  customKey?: string
  /** Whether a custom shader has failed with the layers, and is drawn without. */
  isRefused?: boolean
  /** three's `dispose` listener. */
  free?: Method
  /** The layers' uniforms that differ from mesh to mesh. */
  perMesh?: [string, Uniforms[string]][]
  /** The names of the uniforms that the user's hook has added. */
  hooked?: string[]
  /** three's `dispose` listener calls this on what it frees. */
  removeEventListener(): void
}

/** What a layer that moves vertices or cuts pixels brings with it, so that other bundles leave it out. */
export interface Shape {
  patchVertex(editor: Editor): void
  /** Returns the uniforms that it has declared. */
  patchFragment(editor: Editor, variant: ProgramVariant): Uniforms | undefined
  /** `own` is the material's own record. Returns the undo, if there is anything to undo after the draw. */
  beforeDraw(renderer: WebGLRenderer, variant: ProgramVariant, record: MaterialRecord, own: MaterialRecord): Undo | void
}

export const MAIN = 'void main() {'
export const chunk = (name: string): string => `#include <${name}>`
