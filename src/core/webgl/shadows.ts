import { MeshDepthMaterial, MeshDistanceMaterial, RGBADepthPacking, type Material, type Mesh } from 'three'
import { keepInView } from '../culling.js'
import { interceptor, overlay, shared } from '../intercept.js'
import { stackOf, type Binding } from '../stack.js'
import { createView } from '../view.js'
import { patchShader, type Shader } from './patch.js'
import { startDraw } from './start-draw.js'

type ShadowKey = 'customDepthMaterial' | 'customDistanceMaterial'

const bindings = /* @__PURE__ */ new WeakMap<Material, Binding>()

/** A view of the mesh's own shadow material, or of a stock one, that runs the layers' vertex and coverage stages. */
function createShadowMaterial(key: ShadowKey, custom: Material | undefined, binding: Binding): Material {
  const { plan, draw, solid } = binding
  const source = draw.material
  const base =
    custom ??
    (key === 'customDepthMaterial'
      ? new MeshDepthMaterial({ depthPacking: RGBADepthPacking })
      : new MeshDistanceMaterial())
  const shadow = createView(base)
  const compileBase = shadow.onBeforeCompile

  shadow.vertexColors = source.vertexColors
  shadow.customProgramCacheKey = () => `${base.customProgramCacheKey()}|${plan.key}`
  shadow.onBeforeCompile = (shader: Shader, renderer) => {
    const uniforms = patchShader(shader, plan, draw, true)
    compileBase.call(shadow, shader, renderer)
    Object.assign(shader.uniforms, uniforms)
  }
  overlay(shadow, 'version', () => source.version + base.version)
  // three takes alpha-to-coverage for an alpha test of 0.5, but a solid cut needs none.
  Object.defineProperty(shadow, 'alphaTest', {
    get: () => (source.alphaToCoverage && !solid ? 0.5 : source.alphaTest),
    set() {},
  })
  bindings.set(shadow, binding)
  return shadow
}

/** The group that each mesh cast last. three asks for a shadow material once per group, without saying which. */
const lastGroups = /* @__PURE__ */ new WeakMap<Mesh, unknown>()

function nextMaterial(mesh: Mesh): Material | undefined {
  const { material, geometry } = mesh
  if (!Array.isArray(material)) return material
  const { groups } = geometry
  const last = groups.indexOf(lastGroups.get(mesh) as never)
  for (let step = 1; step <= groups.length; step++) {
    const next = material[groups[(last + step) % groups.length].materialIndex ?? 0]
    if (next?.visible) return next
  }
}

function shadowMaterialOf(mesh: Mesh, key: ShadowKey, custom: Material | undefined): Material | undefined {
  const material = nextMaterial(mesh)
  const binding = stackOf(material)?.refresh(material!)
  if (!binding || !(binding.plan.movesVertices || binding.plan.cutsPixels)) return custom
  if (custom && 'isShaderMaterial' in custom) return custom

  const { shadows } = binding
  if (!shadows.has(custom ?? key)) shadows.set(custom ?? key, createShadowMaterial(key, custom, binding))
  return shadows.get(custom ?? key)
}

const shadowHook = /* @__PURE__ */ interceptor<Mesh, 'onBeforeShadow'>(
  'onBeforeShadow',
  (inner) =>
    function (this: Mesh, renderer, object, camera, shadowCamera, geometry, shadowMaterial, group) {
      inner.call(this, renderer, object, camera, shadowCamera, geometry, shadowMaterial, group)
      if (group) lastGroups.set(this, group)
      const binding = bindings.get(shadowMaterial)
      if (binding) startDraw(binding, renderer, camera, this)
    },
)

/**
 * Makes a mesh's shadows and culling follow the layers of whichever materials it has. Without this they follow only
 * once it has been drawn. Returns the undo.
 */
export const attachShadows = /* @__PURE__ */ shared((mesh: Mesh) => {
  shadowHook.install(mesh)
  const keys = ['customDepthMaterial', 'customDistanceMaterial'] as const
  const undos = keys.map((key) => overlay(mesh, key, (custom) => shadowMaterialOf(mesh, key, custom)))
  return [...undos, keepInView(mesh), () => shadowHook.remove(mesh)]
})
