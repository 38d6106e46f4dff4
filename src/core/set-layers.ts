import { Material, type Mesh } from 'three'
import { interceptor } from './intercept.js'
import { TECHNIQUE, type Layer } from './layer.js'
import { isPatched, patchShader } from './patch.js'
import { attachShadowsOnce } from './shadows.js'
import { getLayers, ownStackOf, Stack, stackOf, startDraw } from './stack.js'

const compileHook = /* @__PURE__ */ interceptor<Material, 'onBeforeCompile'>(
  'onBeforeCompile',
  (inner) =>
    function (this: Material, shader, renderer) {
      const stack = stackOf(this)
      if (!stack || isPatched(shader)) return inner.call(this, shader, renderer)

      const { draw, replaced } = stack.bind(this)
      if (replaced) Object.assign(shader, { opaque: true, alphaToCoverage: false })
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
      if (binding.plan.movesVertices || binding.plan.cutsPixels) attachShadowsOnce(object as Mesh)
    },
)

const cloneHook = /* @__PURE__ */ interceptor<Material, 'clone'>(
  'clone',
  (inner) =>
    function (this: Material) {
      const clone = Object.assign(inner.call(this), stackOf(this)?.bindingOf(this)?.replaced)
      const layers = getLayers(this).map((layer) => layer.clone())
      return setLayers(clone, layers)
    },
)

const hooks = [compileHook, keyHook, renderHook, cloneHook]
const kinds = ['Basic', 'Lambert', 'Phong', 'Standard', 'Toon', 'Matcap']

export function takesLayers(material: Material): boolean {
  const flags = material as unknown as Record<string, boolean | undefined>
  const builtIn = flags.isSpriteMaterial || kinds.some((kind) => flags[`isMesh${kind}Material`])
  return !!builtIn && !flags.isShaderMaterial && !flags.isNodeMaterial
}

export const cannotPatch = (material: Material, layer: Layer): Error =>
  new Error(
    `${layer[TECHNIQUE].name}Layer can't patch a ${material.type}. Put it on one of three's basic, lambert, phong, ` +
      'standard, physical, toon, matcap or sprite materials, drawn by a WebGLRenderer.',
  )

/** Patches a built-in material in place so that it draws with these layers, in this order. `[]` restores it. */
export function setLayers<M extends Material>(material: M, layers: readonly Layer[]): M {
  const stack = ownStackOf(material)
  if (!layers.length) {
    stack?.remove()
    if (stack) for (const hook of hooks) hook.remove(material)
    return material
  }

  if (!takesLayers(material)) throw cannotPatch(material, layers[0])
  if (!stack) for (const hook of hooks) hook.install(material)
  ;(stack ?? new Stack(material)).set(layers)
  return material
}
