import type { Material, WebGLRenderer } from 'three'
import { wrapping, type Method } from '../scene/intercept.js'
import { bindingOf, originalOf, viewOf, type Binding } from '../scene/stack.js'
import type { Foreign } from './foreign.js'
import { leadHookUniforms } from './hook-uniforms.js'
import { recordOf, type MaterialRecord, type Uniforms } from './internals.js'
import { patchShader, type Shader } from './patch.js'

/** One binding in one pass. three files its programs and uniforms under this, and not under the material. */
export interface Pass {
  binding: Binding
  /** Whether it draws the mesh's shape in another material: a shadow's, an override, or one that was swapped in. */
  inShadow: boolean
  /** Joins the program's key. */
  key: string
  /** Set if the shader is foreign. It joins the key too. */
  foreignKey?: string
  /** Whether a foreign shader has failed with the layers, and is drawn without. */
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

export const createPass = (binding: Binding, material: Material): Pass => ({
  binding,
  inShadow: material !== binding.draw.material,
  foreignKey: foreign.keyOf?.(binding, material),
  key: binding.plan.key,
  removeEventListener() {},
})

/**
 * The pass that is being drawn, and the material's own record. The pass is null in a draw without layers, and undefined
 * when it is `renderer.compile` that calls the hooks.
 */
export const drawing: { pass?: Pass | null; stock?: MaterialRecord } = {}

/** Filled in by `reachForeign`, so that a bundle of one stock material with a colour layer leaves that code out. */
export const foreign: Partial<Foreign> = {}

let nested = false

/** A user's hook may call the one that it replaced, which is then a wrapper too. Only the outermost adds the layers. */
function outermost<Result>(material: Material, run: (pass?: Pass) => Result): Result {
  const binding = nested || drawing.pass !== undefined ? undefined : bindingOf(undefined, material)
  const [wasNested, pass] = [
    nested,
    nested ? undefined : (drawing.pass ?? (binding && createPass(binding, originalOf(material)))),
  ]
  nested = true
  try {
    return run(pass)
  } finally {
    nested = wasNested
  }
}

/** `renderer.compile` files a program under what the mesh shows. It is needed only until a draw shares it. */
function releaseLater(shown: Material, binding: Binding, renderer: WebGLRenderer): void {
  // An older three's `compileAsync` goes on asking a freed material whether its program is ready.
  const onReleased = (): unknown => (recordOf(renderer, shown).currentProgram = { isReady: () => true } as never)
  const view = viewOf(shown)
  if (view) return view.releaseWith(binding, shown, onReleased)
  const release = (): void => {
    binding.removeEventListener('dispose', release)
    shown.dispatchEvent({ type: 'dispose' })
    onReleased()
  }
  binding.addEventListener('dispose', release)
}

export const compileHooks = {
  onBeforeCompile: /* @__PURE__ */ wrapping(
    (inner) =>
      function (this: Material, shader: Shader, renderer: WebGLRenderer) {
        const material = originalOf(this)
        outermost(this, (pass) => {
          if (!pass) return inner.call(material, shader, renderer)
          if (!drawing.pass) releaseLater(this, pass.binding, renderer)

          // The layers go in first, while every chunk is still there. Their uniforms go in last, where no hook copies them.
          const linker = pass.foreignKey ? undefined : patchShader(shader, pass)
          const before = { ...shader.uniforms }
          inner.call(material, shader, renderer)
          pass.hooked = Object.keys(shader.uniforms).filter((name) => shader.uniforms[name] !== before[name])
          const { uniforms, perMesh } = linker ?? foreign.patch!(shader, pass)
          pass.perMesh = perMesh
          Object.assign(shader.uniforms, uniforms)
          if (pass.hooked.length)
            leadHookUniforms(drawing.stock ?? recordOf(renderer, material), pass.hooked, shader.uniforms)
        })
      },
  ),

  customProgramCacheKey: /* @__PURE__ */ wrapping(
    (inner) =>
      function (this: Material) {
        return outermost(this, (pass) => inner.call(originalOf(this)) + (pass ? `|${pass.key}${pass.foreignKey}` : ''))
      },
  ),
}
