import { Material, type Mesh } from 'three'
import { interceptor } from '../intercept.js'
import { TECHNIQUE, type Backend } from '../layer.js'
import { meet } from '../plan.js'
import { getLayers, stackOf } from '../stack.js'
import { wrongRenderer } from '../wrong-renderer.js'
import { isPatched, patchShader } from './patch.js'
import { startDraw } from './start-draw.js'

const compileHook = /* @__PURE__ */ interceptor<Material, 'onBeforeCompile'>(
  'onBeforeCompile',
  (inner) =>
    function (this: Material, shader, renderer) {
      const stack = stackOf(this)
      if (!stack || isPatched(shader)) return inner.call(this, shader, renderer)

      const { draw, solid } = stack.bind(this)
      if (solid) Object.assign(shader, { opaque: true, alphaToCoverage: false })
      // The layers go in first, while every chunk is still there. Their uniforms go in last, where no hook copies them.
      const uniforms = patchShader(shader, stack.plan(), draw, false)
      inner.call(this, shader, renderer)
      Object.assign(shader.uniforms, uniforms)
    },
)

const keyHook = /* @__PURE__ */ interceptor<Material, 'customProgramCacheKey'>(
  'customProgramCacheKey',
  (inner) =>
    function (this: Material) {
      const stack = stackOf(this)
      if (!stack) return inner.call(this)
      // three's own key is the text of the hook, which is now the same on every layered material.
      const key = inner === Material.prototype.customProgramCacheKey ? compileHook.inner(this) : inner.call(this)
      return `${key}|${stack.plan().key}|${stack.cutsSolid(this)}`
    },
)

const renderHook = /* @__PURE__ */ interceptor<Material, 'onBeforeRender'>(
  'onBeforeRender',
  (inner) =>
    function (this: Material, renderer, scene, camera, geometry, object, group) {
      inner.call(this, renderer, scene, camera, geometry, object, group)
      const binding = stackOf(this)?.refresh(this)
      if (!binding) return
      startDraw(binding, renderer, camera, object as Mesh)
      meet(binding.plan, object as Mesh)
    },
)

const hooks = [compileHook, keyHook, renderHook]

/** Only WebGPURenderer calls a material's `setup`. */
function setup({ material }: { material: Material }): never {
  throw wrongRenderer(`${getLayers(material)[0][TECHNIQUE].name}Layer`, false)
}

export const webgl: Backend = {
  nodes: false,
  install(material) {
    for (const hook of hooks) hook.install(material)
    Object.assign(material, { setup })
  },
  remove(material) {
    for (const hook of hooks) hook.remove(material)
    Reflect.deleteProperty(material, 'setup')
  },
}
