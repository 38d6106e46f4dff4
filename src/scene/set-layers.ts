import type { Material } from 'three'
import { isDev } from '../core/dev.js'
import { checkStack } from '../core/check-stack.js'
import { interceptor, wrapping } from './intercept.js'
import { TECHNIQUE, type Layer } from '../core/layer.js'
import { originalOf, STACK, Stack, stackOf, viewOf, type StackedMaterial } from './stack.js'
import { takesLayers } from './takes-layers.js'
import { wrongRenderer } from '../core/wrong-renderer.js'

const cloneHook = /* @__PURE__ */ interceptor(
  'clone',
  /* @__PURE__ */ wrapping(
    (inner) =>
      function (this: Material) {
        return setLayers(inner.call(this), stackOf(this)?.layers.map((layer) => layer.clone()) ?? [])
      },
  ),
)

const undos = /* @__PURE__ */ new WeakMap<Material, (() => void)[]>()

/** Why a layer can't go on a material, or `undefined` if it can. */
function objection(material: Material, layer: Layer): Error | undefined {
  const { name, backend } = layer[TECHNIQUE]
  if (!takesLayers(material)) {
    return new Error(
      `${name}Layer can't patch a ${material.type}.` +
        (isDev()
          ? " Put it on one of three's basic, lambert, phong, standard, physical, toon, matcap or sprite materials."
          : ''),
    )
  }
  if ('isNodeMaterial' in material && !backend.nodes) return wrongRenderer(`${name}Layer`, false)
}

/** Patches a built-in material in place so that it draws with these layers, in this order. `[]` restores it. */
export function setLayers<M extends Material>(material: M, layers: readonly Layer[]): M {
  if (!material?.isMaterial)
    throw new Error('setLayers takes a material.' + (isDev() ? ' For an object, use applyLayers.' : ''))
  const target: StackedMaterial = originalOf(material)
  checkStack('setLayers', layers)
  // `getLayers` of a view lists its object's layers too, which stay the object's.
  const own = layers.filter((layer) => !viewOf(material)?.stack?.layers.includes(layer))
  for (const layer of own) {
    const error = objection(target, layer)
    if (error) throw error
  }

  const backend = own[0]?.[TECHNIQUE].backend
  if (undos.has(target) && target[STACK]!.backend !== backend) {
    target[STACK]!.set([])
    delete target[STACK]
    for (const undo of undos.get(target)!) undo()
    undos.delete(target)
    target.needsUpdate = true
  }
  if (backend && !undos.has(target)) {
    target[STACK] = new Stack(backend)
    undos.set(target, [cloneHook(target), ...backend.install(target)])
  }
  if (backend) target[STACK]!.set(own)
  return material
}
