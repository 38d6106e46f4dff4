// Layers join a draw at the last moment. three draws the user's own material, which for that one call has the layers'
// hooks and a record of its own. So meshes that share a material share its upload, and nothing of it is left changed.
import { Object3D, type Camera, type Material, type Mesh, type WebGLRenderer } from 'three'
import { descriptorOf, override, type Method } from '../scene/intercept.js'
import { passOf } from '../core/draw.js'
import { bindingOf, type Binding } from '../scene/stack.js'
import { compileHooks, createPass, drawing, foreign, type Pass } from './compile.js'
import { followHookUniforms } from './hook-uniforms.js'
import { noteFailure, reportFailure } from './link-errors.js'
import {
  forceUpload,
  idOf,
  isRecordReplaced,
  rebind,
  recordOf,
  selectVariant,
  swapListeners,
  type DrawArguments,
  type MaterialRecord,
} from './internals.js'
import type { Shape } from './shape.js'

/** One binding's passes, by the material that each draws. */
function passFor(binding: Binding, material: Material): DrawnPass {
  const passes = (binding.state ??= new Map()) as Map<Material, DrawnPass>
  let pass = passes.get(material)
  if (!pass) {
    pass = { ...createPass(binding, material), hasAccessors: false, drawn: material }
    for (const key in compileHooks) {
      const { get, value, configurable } = descriptorOf(material, key)!
      if (!configurable) pass.drawn = Object.create(material)
      if (get) pass.hasAccessors = true
      // Assigning the hook would otherwise leave a property that shows in a copy of the material.
      else if (!Object.hasOwn(material, key))
        Object.defineProperty(material, key, { value, writable: true, configurable: true })
    }
    passes.set(material, pass)
  }
  return pass
}

interface DrawnPass extends Pass {
  /** Whether the material's hooks can't be swapped by assigning them. */
  hasAccessors: boolean
  /** The material, or an heir of it if its hooks are locked, as a `Text`'s are. */
  drawn: Material
}

/** As it makes a first program, three listens for the material's `dispose`. It gets the binding's. Returns the undo. */
function catchListeners(material: Material, pass: Pass): () => void {
  const own = swapListeners(material, {})
  return () => {
    for (const free of swapListeners(material, own)!.dispose ?? []) {
      pass.free ??= free
      pass.binding.addEventListener('dispose', () => free({ target: pass }))
    }
  }
}

let replacedRecords = 0

const hasDrawHooks = (object: Object3D): boolean => object.onAfterRender !== Object3D.prototype.onAfterRender

export class Draws {
  /** The scene's camera, which a shadow's draw isn't told. */
  camera: Camera | undefined
  /** Set while hulls wait to be drawn. */
  afterDraw: ((args: DrawArguments) => void) | undefined
  readonly #renderer: WebGLRenderer
  readonly #draw: Method
  /** The pass whose uniforms the last draw left in its program. */
  #uploaded: Pass | undefined
  /** The id of the material that it drew. */
  #lastId = -1
  #material: Material | undefined
  #record: MaterialRecord | undefined
  #getRecord!: Method

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer
    this.#draw = renderer.renderBufferDirect
    renderer.renderBufferDirect = (...args) =>
      foreign.route
        ? foreign.route(renderer, this, args)
        : this.run(args, bindingOf(args[4] as Mesh, args[3]), args[3], '')
  }

  readonly #getPassRecord = (key: unknown): unknown => (key === this.#material ? this.#record : this.#getRecord(key))

  /** `variant` tells apart draws that need other programs, though the material's version is the same. */
  run(args: DrawArguments, binding: Binding | undefined, given: Material, variant: string): void {
    if (binding && !binding.stack.backend.nodes && this.drawLayered([...args], binding, given, variant))
      binding.plan.hull?.(this.#renderer, args, binding, given, variant)
    else this.#drawPlain(args, variant)
    this.afterDraw?.(args)
  }

  #drawPlain(args: DrawArguments, variant: string): void {
    this.#uploaded = undefined
    // A library's own record may have been left with a layered program.
    if (variant || hasDrawHooks(args[4])) selectVariant(recordOf(this.#renderer, args[3]), variant)
    // three filters an environment map in the middle of the first draw that needs it, which may be a layered one.
    const outer = drawing.pass
    drawing.pass = null
    this.#draw.apply(this.#renderer, args)
    drawing.pass = outer
    this.#lastId = idOf(args[3])
    if (variant) selectVariant(recordOf(this.#renderer, args[3]), '')
  }

  /** Returns whether it has drawn. */
  drawLayered(args: DrawArguments, binding: Binding, given: Material, variant: string): boolean {
    const renderer = this.#renderer
    const { properties, debug } = renderer
    const { onShaderError } = debug
    const { draw, plan } = binding
    const pass = passFor(binding, args[3])
    if (pass.isRefused) return false
    variant += pass.foreignKey = foreign.keyOf?.(binding, args[3])
    const stock = recordOf(renderer, args[3])
    const material = (args[3] = pass.drawn)
    const mesh = args[4] as Mesh
    draw.pass = passOf(renderer, renderer.info.render.frame)
    draw.camera = (!args[1] && this.camera) || args[0]
    draw.mesh = mesh

    const isReplaced = hasDrawHooks(mesh) && isRecordReplaced(renderer, given)
    const record = recordOf(renderer, isReplaced ? given : pass)
    // That record outlives the binding, and would hand the next one these uniforms.
    if (isReplaced && pass.key === plan.key) pass.key += ++replacedRecords
    if (isReplaced) variant += pass.key

    const undos: (() => void)[] = []
    if (plan.shape) variant += (plan.shape as Shape).beforeDraw(renderer, pass, material, record, stock, undos)
    selectVariant(record, variant)
    if (!record.programs && !isReplaced) undos.push(catchListeners(material, pass))
    if (pass.hooked?.length && !isReplaced) followHookUniforms(stock, pass.hooked, record.uniforms)
    // three uploads all the uniforms of any other material than the last.
    if (idOf(material) === this.#lastId) this.#upload(pass, record, mesh)
    this.#uploaded = pass

    const { onBeforeCompile, customProgramCacheKey } = material
    const hooks = {
      onBeforeCompile: compileHooks.onBeforeCompile(onBeforeCompile),
      customProgramCacheKey: compileHooks.customProgramCacheKey(customProgramCacheKey),
    }
    if (!pass.hasAccessors) {
      material.onBeforeCompile = hooks.onBeforeCompile
      material.customProgramCacheKey = hooks.customProgramCacheKey
    } else if (hooks.onBeforeCompile !== onBeforeCompile) undos.push(override(material, hooks))

    drawing.pass = pass
    drawing.stock = stock
    this.#material = material
    this.#record = record
    this.#getRecord = properties.get
    debug.onShaderError ??= noteFailure
    properties.get = this.#getPassRecord
    try {
      this.#draw.apply(renderer, args)
    } finally {
      this.#lastId = idOf(material)
      debug.onShaderError = onShaderError
      properties.get = this.#getRecord
      if (!pass.hasAccessors) {
        material.onBeforeCompile = onBeforeCompile
        material.customProgramCacheKey = customProgramCacheKey
      }
      for (const undo of undos) undo()
      drawing.pass = drawing.stock = this.#material = this.#record = draw.mesh = undefined as never
    }
    if (pass.foreignKey) return foreign.hasDrawn!(renderer, pass, record, args)
    // The mesh's own draw has all of a shadow's code, and fails in its turn.
    if (!pass.inShadow && record.currentProgram?.diagnostics)
      reportFailure(binding, args[1], record.currentProgram.program)
    return true
  }

  /** After a draw of the same pass, three would upload nothing. Only the uniforms that differ by mesh then need it. */
  #upload(pass: Pass, { currentProgram }: MaterialRecord, mesh: Mesh): void {
    const renderer = this.#renderer
    const isUploaded = this.#uploaded === pass
    if (isUploaded && !pass.perMesh?.length) return
    // Instances may bring a texture of their own.
    if (!isUploaded || !currentProgram || 'instanceMatrix' in mesh || 'isBatchedMesh' in mesh)
      return void forceUpload(renderer)
    if (renderer.state.useProgram(currentProgram.program)) return void forceUpload(renderer)
    const { map } = currentProgram.getUniforms()
    for (const [name, uniform] of pass.perMesh!) {
      const value = map[name] && uniform.value
      // Only three can hand out texture units, but a sampler that has one keeps it.
      if (!value?.isTexture) map[name]?.setValue(renderer.getContext(), value)
      else if (!rebind(renderer, map[name]!, value)) return void forceUpload(renderer)
    }
  }
}

const intercepted = /* @__PURE__ */ new WeakMap<WebGLRenderer, Draws>()

/** Makes a renderer draw layers from now on. */
export function interceptDraws(renderer: WebGLRenderer): Draws {
  let draws = intercepted.get(renderer)
  if (!draws) intercepted.set(renderer, (draws = new Draws(renderer)))
  return draws
}
