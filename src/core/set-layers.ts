import type { Material } from 'three'
import { interceptor } from './intercept.js'
import { TECHNIQUE, type Layer } from './layer.js'
import { userBlending } from './soft-edges.js'
import { getLayers, ownStackOf, Stack } from './stack.js'
import { originalOf } from './view.js'
import { wrongRenderer } from './wrong-renderer.js'

const cloneHook = /* @__PURE__ */ interceptor<Material, 'clone'>(
  'clone',
  (inner) =>
    function (this: Material) {
      // A view's clone is its original's. The object's layers join it if it goes back under that object.
      if (originalOf(this)) return inner.call(this)
      const clone = Object.assign(inner.call(this), userBlending(this))
      const layers = getLayers(this).map((layer) => layer.clone())
      return setLayers(clone, layers)
    },
)

const kinds = ['Basic', 'Lambert', 'Phong', 'Standard', 'Toon', 'Matcap']

/** Whether a material is of a kind that takes layers. Node materials carry the flags of their classic twins. */
export function takesLayers(material: Material): boolean {
  const flags = material as unknown as Record<string, boolean | undefined>
  return !flags.isShaderMaterial && (flags.isSpriteMaterial || kinds.some((kind) => flags[`isMesh${kind}Material`]))
}

/** Why a layer can't go on a material, or `undefined` if it can. */
export function objection(material: Material, layer: Layer): Error | undefined {
  const { name, backend } = layer[TECHNIQUE]
  if (!takesLayers(material)) {
    return new Error(
      `${name}Layer can't patch a ${material.type}. Put it on one of three's basic, lambert, phong, standard, ` +
        'physical, toon, matcap or sprite materials.',
    )
  }
  if ('isNodeMaterial' in material && !backend.nodes) return wrongRenderer(`${name}Layer`, false)
}

/** Patches a built-in material in place so that it draws with these layers, in this order. `[]` restores it. */
export function setLayers<M extends Material>(material: M, layers: readonly Layer[]): M {
  const stack = ownStackOf(material)
  if (!layers.length) {
    stack?.remove()
    if (stack) cloneHook.remove(material)
    return material
  }

  const { backend } = stack ?? layers[0][TECHNIQUE]
  for (const layer of layers) {
    const { name, backend: own } = layer[TECHNIQUE]
    const error = own === backend ? objection(material, layer) : wrongRenderer(`${name}Layer`, own.nodes)
    if (error) throw error
  }
  if (!stack) cloneHook.install(material)
  ;(stack ?? new Stack(material, backend)).set(layers)
  return material
}
