import type { Material } from 'three'
import { checkStack } from '../core/check-stack.js'
import { TECHNIQUE, type Layer } from '../core/layer.js'
import { wrongRenderer } from '../core/wrong-renderer.js'
import { wrapMethod, type Method } from './intercept.js'
import { ownLayersOf, STACK } from './owners.js'
import { Stack } from './stack.js'

const withLayers = (clone: Method): Method =>
  function (this: Material) {
    const copy = clone.call(this)
    const layers = ownLayersOf(this).map((layer) => layer.clone())
    return setLayers(copy, layers)
  }

const undos = /* @__PURE__ */ new WeakMap<Material, () => void>()

/** Makes a material draw with these layers, in this order. Its clones get clones of them. `[]` restores it. */
export function setLayers<M extends Material>(material: M, layers: readonly Layer[]): M {
  if (!material?.isMaterial) throw new Error('setLayers takes a material. For an object, use applyLayers.')
  checkStack('setLayers', layers)
  const { name, backend } = layers[0]?.[TECHNIQUE] ?? {}
  if ('isNodeMaterial' in material && backend && !backend.nodes) throw wrongRenderer(`${name}Layer`, false)

  const target = material as M & { [STACK]?: Stack }
  if (!undos.has(material)) {
    if (!layers.length) return material
    target[STACK] = new Stack(material)
    undos.set(material, wrapMethod(material, 'clone', withLayers))
  }
  target[STACK]!.set(layers)
  if (!layers.length) {
    undos.get(material)!()
    undos.delete(material)
    delete target[STACK]
  }
  return material
}
