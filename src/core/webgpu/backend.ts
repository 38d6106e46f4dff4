import type { Material, Texture } from 'three'
import { interceptor, overlay } from '../intercept.js'
import { TECHNIQUE, type Backend } from '../layer.js'
import { getLayers, stackOf } from '../stack.js'
import { originalOf } from '../view.js'
import { wrongRenderer } from '../wrong-renderer.js'
import { followWithShadows } from './shadows.js'
import { samplingOf } from './uniforms.js'
import { setup } from './weave.js'

function samplingIn(material: Material): number {
  let sum = 0
  for (const layer of stackOf(material)!.plan().layers) sum = 7 * sum + samplingOf(layer)
  return sum
}

/** What of a value can select other code. Of a number, that is whether it is zero, or which of three's constants. */
function traitOf(value: unknown): unknown {
  const { isTexture, mapping, channel, minFilter, magFilter, wrapS, wrapT } = (value ?? {}) as Texture
  if (isTexture) return [mapping, channel, minFilter, magFilter, wrapS, wrapT]
  return typeof value === 'object' ? !!value : typeof value === 'number' ? Math.ceil(Math.abs(value)) : value
}

/** three keys a program on a material's own properties, and a view has none. */
const traitsOf = (material: Material | undefined): unknown[] =>
  Object.entries(material ?? {})
    .filter(([name]) => !/^(uuid|name|version|opacity|visible|setup|_listeners)$/.test(name))
    .map(([, value]) => traitOf(value))

const keyHook = /* @__PURE__ */ interceptor<Material, 'customProgramCacheKey'>(
  'customProgramCacheKey',
  (inner) =>
    function (this: Material) {
      const stack = stackOf(this)
      if (!stack) return inner.call(this)
      const { key } = stack.plan()
      return [inner.call(this), key, stack.cutsSolid(this), samplingIn(this), traitsOf(originalOf(this))].join('|')
    },
)

/** Only WebGLRenderer calls this. */
const compileHook = /* @__PURE__ */ interceptor<Material, 'onBeforeCompile'>('onBeforeCompile', () => refuse)

function refuse(this: Material): void {
  const [layer] = getLayers(this)
  if (layer) throw wrongRenderer(`${layer[TECHNIQUE].name}Layer`, true)
}

/** WebGPURenderer has no hook on a material before a draw, but it does look whether the material is visible. */
function refreshBeforeDraws(material: Material): () => void {
  let sampling = 0
  return overlay(material, 'visible', (visible) => {
    stackOf(material)!.refresh(material)
    const now = samplingIn(material)
    if (now !== sampling) material.needsUpdate = true
    sampling = now
    return visible
  })
}

const undos = /* @__PURE__ */ new WeakMap<Material, (() => void)[]>()

export const webgpu: Backend = {
  nodes: true,
  install(material) {
    keyHook.install(material)
    compileHook.install(material)
    // three copies a classic material's enumerable properties to a node material, and this one with them.
    Object.assign(material, { setup })
    undos.set(material, [refreshBeforeDraws(material), ...followWithShadows(material)])
  },
  remove(material) {
    keyHook.remove(material)
    compileHook.remove(material)
    Reflect.deleteProperty(material, 'setup')
    for (const undo of undos.get(material)!) undo()
    material.needsUpdate = true
  },
}
