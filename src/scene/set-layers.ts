import type { Material } from 'three'
import { checkStack } from '../core/check-stack.js'
import { TECHNIQUE, type Layer } from '../core/layer.js'
import { wrongRenderer } from '../core/wrong-renderer.js'
import { wrapMethod, type Method } from './intercept.js'
import { ownLayersOf, STACK } from './owners.js'
import { Stack } from './stack.js'

const withLayers = (clone: Method): Method =>
  function (this: Material) {
    return setLayers(
      clone.call(this),
      ownLayersOf(this).map((layer) => layer.clone()),
    )
  }

const undos = /* @__PURE__ */ new WeakMap<Material, () => void>()

/** Makes a material draw with these layers, in this order. Its clones get clones of them. `[]` restores it. */
export function setLayers<M extends Material>(material: M, layers: readonly Layer[]): M {
  if (!material?.isMaterial) throw new Error('setLayers takes a material. For an object, use applyLayers.')
  checkStack('setLayers', layers)
  const { name, backend } = layers[0]?.[TECHNIQUE] ?? {}
  if ('isNodeMaterial' in material && backend && !backend.nodes) throw wrongRenderer(`${name}Layer`, false)

  const target = material as M & { [STACK]?: Stack }
  if (backend && !undos.has(material)) {
    target[STACK] = new Stack(material)
    undos.set(material, wrapMethod(material, 'clone', withLayers))
  }
  if (undos.has(material)) target[STACK]!.set(layers)
  if (!backend && undos.has(material)) {
    undos.get(material)!()
    undos.delete(material)
    delete target[STACK]
  }
  return material
}
