// Layers join a draw at the last moment. three draws the user's own material, which for that one call has a record of
// its own. So meshes that share a material share its upload, and nothing of it is left changed.
import { Object3D, type Camera, type Material, type Mesh, type WebGLRenderer } from 'three'
import { passOf } from '../core/draw.js'
import type { Binding } from '../scene/binding.js'
import { descriptorOf, override, type Method, type Undo } from '../scene/intercept.js'
import { idOf } from '../scene/internals.js'
import { DRAWING, reportOtherCopy, type Marked } from '../scene/other-copy.js'
import { bindingOf, materialOf, objects } from '../scene/stack.js'
import { compileHooks, custom, drawing } from './compile.js'
import { followHookUniforms } from './hook-uniforms.js'
import {
  forceUpload,
  isRecordReplaced,
  rebind,
  recordOf,
  selectVariant,
  type DrawArguments,
  type MaterialRecord,
} from './internals.js'
import { noteFailure, reportFailure } from './link-errors.js'
import type { ProgramVariant, Shape } from './part.js'
import { freeWithBinding } from './programs.js'

export function variantOf(binding: Binding, material: Material): ProgramVariant {
  const variants = (binding.state ??= new Map()) as Map<Material, ProgramVariant>
  let variant = variants.get(material)
  if (!variant) {
    const isLocked = Object.keys(compileHooks).some((key) => !descriptorOf(material, key)!.configurable)
    const [drawn, inShadow] = [isLocked ? Object.create(material) : material, material !== binding.draw.material]
    variants.set(material, (variant = { binding, drawn, inShadow, key: binding.plan.key, removeEventListener() {} }))
  }
  return variant
}

/** hooks.ts has wrapped the prototype's hooks. This wraps those that a material has of its own. Returns the undo. */
function wrapOwnHooks(material: Material): Undo | undefined {
  const { onBeforeCompile, customProgramCacheKey } = material
  const compile = compileHooks.onBeforeCompile(onBeforeCompile)
  const key = compileHooks.customProgramCacheKey(customProgramCacheKey)
  if (compile === onBeforeCompile && key === customProgramCacheKey) return
  if (key !== customProgramCacheKey || !Object.getOwnPropertyDescriptor(material, 'onBeforeCompile')?.writable)
    return override(material, { onBeforeCompile: compile, customProgramCacheKey: key })
  // The usual hook is a plain property, and assigning it is much quicker.
  material.onBeforeCompile = compile
  return () => (material.onBeforeCompile = onBeforeCompile)
}

let replacedRecords = 0

const hasDrawHooks = (object: Object3D): boolean => object.onAfterRender !== Object3D.prototype.onAfterRender

/** The draws of one renderer. */
export class Draws {
  /** The scene's camera. three gives a shadow's draw only the light's. */
  camera: Camera | undefined
  readonly #renderer: WebGLRenderer & Marked
  readonly #draw: Method
  /** The variant whose uniforms the last draw left in its program. */
  #uploaded: ProgramVariant | undefined
  /** The id of the last draw's material. */
  #lastId = -1
  #record: MaterialRecord | undefined
  #getRecord!: Method

  /** `draw` is the renderer's own `renderBufferDirect`. */
  constructor(renderer: WebGLRenderer, draw: Method) {
    this.#renderer = renderer
    this.#draw = draw
  }

  readonly #getVariantRecord = (key: unknown): unknown =>
    key === drawing.variant?.drawn ? this.#record : this.#getRecord(key)

  /** Takes the place of `renderBufferDirect`. */
  readonly run = (...args: DrawArguments): void => {
    const { 1: scene, 3: material, 4: mesh, 5: group } = args
    // A shadow's draw has no scene. In a shadow or under an override, the layers are those of the mesh's own material.
    let own = !scene || material === scene.overrideMaterial ? materialOf(mesh as Mesh, group) : material
    // drei's AccumulativeShadows gives each mesh a shader that draws nothing, and keeps only its shadow.
    if (!scene && own && 'isShaderMaterial' in own) own = objects.declaredMaterial?.(mesh as Mesh) ?? own
    let binding = bindingOf(mesh as Mesh, own, scene)
    if (binding && (binding.backend.nodes || (own !== material && !binding.plan.changesShape))) binding = undefined
    if (binding && this.#renderer[DRAWING] === mesh) binding = void reportOtherCopy(binding)

    if (!binding || !this.drawLayered(args, binding)) {
      this.#uploaded = undefined
      // A library's own record may have been left with a layered program.
      if (hasDrawHooks(mesh)) selectVariant(recordOf(this.#renderer, material), '')
      this.#draw.apply(this.#renderer, args)
      this.#lastId = idOf(material)
    }
  }

  /** Returns whether it has drawn. `draw` is called with the material that three is to get. */
  drawLayered(args: DrawArguments, binding: Binding, draw?: (material: Material) => void): boolean {
    const renderer = this.#renderer
    const { properties, debug } = renderer
    const { onShaderError } = debug
    const { 0: camera, 1: scene, 2: geometry, 3: material, 5: group } = args
    const mesh = args[4] as Mesh
    const variant = variantOf(binding, material)
    if (variant.isRefused) return false
    const { drawn } = variant
    const { plan } = binding
    binding.draw.pass = passOf(renderer, renderer.info.render.frame)
    binding.draw.camera = (!scene && this.camera) || camera
    binding.draw.mesh = mesh
    binding.draw.renderer = renderer

    const own = recordOf(renderer, material)
    const isReplaced = hasDrawHooks(mesh) && isRecordReplaced(renderer, material)
    const record = isReplaced ? own : recordOf(renderer, variant)
    // A library's record outlives the binding. Under the same key, the next binding would get this one's uniforms.
    if (isReplaced && variant.key === plan.key) variant.key += ++replacedRecords
    variant.customKey = custom.keyOf?.(binding, material)
    // A shadow's shader depends on the mesh's own material too.
    const source = variant.customKey ?? (variant.inShadow ? binding.draw.material.version : '')
    selectVariant(record, isReplaced ? variant.key + source : source)

    const undoShape = (plan.shape as Shape | undefined)?.beforeDraw(renderer, variant, record, own)
    const undoListeners = record.programs || isReplaced ? undefined : freeWithBinding(renderer, variant, drawn)
    const undoHooks = wrapOwnHooks(drawn)
    if (variant.hooked?.length && !isReplaced) followHookUniforms(own, variant.hooked, record.uniforms)
    // When the material differs from the last draw's, three uploads all the uniforms itself.
    if (!draw && idOf(material) === this.#lastId) this.#upload(variant, record, mesh)
    this.#uploaded = draw ? undefined : variant

    drawing.variant = variant
    drawing.material = material
    drawing.own = own
    this.#record = record
    this.#getRecord = properties.get
    properties.get = this.#getVariantRecord
    debug.onShaderError ??= noteFailure
    renderer[DRAWING] = mesh
    try {
      if (draw) draw(drawn)
      else this.#draw.call(renderer, camera, scene, geometry, drawn, mesh, group)
    } finally {
      if (!draw) this.#lastId = idOf(material)
      debug.onShaderError = onShaderError
      properties.get = this.#getRecord
      undoHooks?.()
      undoListeners?.()
      undoShape?.()
      drawing.variant = drawing.material = drawing.own = renderer[DRAWING] = undefined
      binding.draw.mesh = binding.draw.renderer = undefined as never
    }
    if (draw) return true
    if (variant.customKey) return custom.hasDrawn!(renderer, variant, record, args)
    // A shadow's failure needs no report: the mesh's own shader has the same code, and will fail too.
    if (!variant.inShadow && record.currentProgram?.diagnostics)
      reportFailure(binding, scene, record.currentProgram.program)
    return true
  }

  /** After a draw of the same variant, three would upload nothing. Only the uniforms that differ by mesh then need it. */
  #upload(variant: ProgramVariant, { currentProgram }: MaterialRecord, mesh: Mesh): void {
    const renderer = this.#renderer
    const isUploaded = this.#uploaded === variant
    if (isUploaded && !variant.perMesh?.length) return
    // Instances may bring a texture of their own.
    if (!isUploaded || !currentProgram || 'instanceMatrix' in mesh || 'isBatchedMesh' in mesh)
      return forceUpload(renderer)
    if (renderer.state.useProgram(currentProgram.program)) return forceUpload(renderer)
    const { map } = currentProgram.getUniforms()
    for (const [name, uniform] of variant.perMesh!) {
      const value = map[name] && uniform.value
      // Only three can hand out texture units, but a sampler that has one keeps it.
      if (!value?.isTexture) map[name]?.setValue(renderer.getContext(), value)
      else if (!rebind(renderer, map[name]!, value)) return forceUpload(renderer)
    }
  }
}
