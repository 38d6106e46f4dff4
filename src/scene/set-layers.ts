import type { Material } from 'three'
import { checkStack } from '../core/check-stack.js'
import { interceptor, wrapping } from './intercept.js'
import { TECHNIQUE, type Layer } from '../core/layer.js'
import { originalOf, STACK, Stack, stackOf, viewOf, type StackedMaterial } from './stack.js'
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

/** Patches a material in place so that it draws with these layers, in this order. `[]` restores it. */
export function setLayers<M extends Material>(material: M, layers: readonly Layer[]): M {
  if (!material?.isMaterial) throw new Error('setLayers takes a material. For an object, use applyLayers.')
  const target: StackedMaterial = originalOf(material)
  checkStack('setLayers', layers)
  // `getLayers` of a view lists its object's layers too, which stay the object's.
  const own = layers.filter((layer) => !viewOf(material)?.stack?.layers.includes(layer))
  const { name, backend } = own[0]?.[TECHNIQUE] ?? {}
  if ('isNodeMaterial' in target && backend && !backend.nodes) throw wrongRenderer(`${name}Layer`, false)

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
