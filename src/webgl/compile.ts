// Wraps the two methods through which three asks a material for its shader, and for that shader's key.
import type { Material, WebGLRenderer } from 'three'
import type { Binding } from '../scene/binding.js'
import type { Method } from '../scene/intercept.js'
import { leadHookUniforms } from './hook-uniforms.js'
import type { DrawArguments, MaterialRecord } from './internals.js'
import type { Linker } from './linker.js'
import type { ProgramVariant, Shader } from './part.js'
import { patchShader } from './patch.js'

/** The variant that is being drawn, if any, with the material that it stands for and that material's own record. */
export const drawing: { variant?: ProgramVariant; material?: Material; own?: MaterialRecord } = {}

/** Filled in by `reachCustomShaders`, so that a bundle of one built-in material with a colour layer leaves that code out. */
export const custom: {
  keyOf?(binding: Binding, material: Material): string | undefined
  patch?(shader: Shader, variant: ProgramVariant): Linker
  hasDrawn?(renderer: WebGLRenderer, variant: ProgramVariant, record: MaterialRecord, args: DrawArguments): boolean
} = {}

function addLayers(variant: ProgramVariant, runHook: () => void, shader: Shader): void {
  // The layers go in first, while every chunk is still there. Their uniforms go in last, where no hook copies them.
  const linker = variant.customKey ? undefined : patchShader(shader, variant)
  const before = { ...shader.uniforms }
  runHook()
  variant.hooked = Object.keys(shader.uniforms).filter((name) => shader.uniforms[name] !== before[name])
  const { uniforms, perMesh } = linker ?? custom.patch!(shader, variant)
  variant.perMesh = perMesh
  Object.assign(shader.uniforms, uniforms)
  if (variant.hooked.length) leadHookUniforms(drawing.own!, variant.hooked, shader.uniforms)
}

const addKey = ({ key, customKey }: ProgramVariant, runHook: () => string): string => `${runHook()}|${key}${customKey}`

/** Maps a method to its wrapper, and a wrapper to itself, so that nothing is wrapped twice. */
const wrappers = /* @__PURE__ */ new WeakMap<Method, Method>()

const wrapping =
  (add: (variant: ProgramVariant, runHook: Method, shader: Shader) => unknown) =>
  (inner: Method): Method => {
    if (wrappers.has(inner)) return wrappers.get(inner)!
    function wrapper(this: Material, ...args: [Shader]): unknown {
      const { variant, material } = drawing
      if (variant?.drawn !== this) return inner.apply(this, args)
      // A user's hook may call the one that it replaced, which is a wrapper too. Only the outermost adds the layers.
      drawing.variant = undefined
      try {
        return add(variant, () => inner.apply(material, args), args[0])
      } finally {
        drawing.variant = variant
      }
    }
    // three takes a hook's text for the key of its program.
    wrapper.toString = () => String(inner)
    wrappers.set(inner, wrapper).set(wrapper, wrapper)
    return wrapper
  }

export const compileHooks = {
  onBeforeCompile: /* @__PURE__ */ wrapping(addLayers),
  customProgramCacheKey: /* @__PURE__ */ wrapping(addKey),
}
