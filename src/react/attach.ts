import type { Material, Mesh, Object3D } from 'three'
import { applyLayers } from '../core/apply-layers.js'
import type { Layer } from '../core/layer.js'
import { attachOf } from '../core/plan.js'
import { objection, setLayers } from '../core/set-layers.js'
import { getLayers } from '../core/stack.js'
import { TUNING } from '../core/tuning.js'
import { instanceOf, type Instance } from './fiber.js'

const attached = /* @__PURE__ */ new WeakSet<Layer>()
const undos = /* @__PURE__ */ new WeakMap<Instance, () => void>()

/** Gives a parent its attached layers in JSX order, after any that it has by other means. */
function restack(parent: Material | Object3D, instance: Instance, leaving?: Layer): void {
  const layers = instance.children.map(({ object }) => object as Layer).filter((layer) => attached.has(layer))
  const undo = undos.get(instance)
  undos.delete(instance)

  if ('isMaterial' in parent) {
    const others = getLayers(parent).filter((layer) => layer !== leaving && !attached.has(layer))
    setLayers(parent, [...others, ...layers])
    const mesh = instance.parent?.object as Mesh | undefined
    const attach = attachOf(layers)
    if (attach && mesh?.isObject3D) undos.set(instance, attach(mesh))
  } else if (layers.length) undos.set(instance, applyLayers(parent, layers))
  // Last, so that what both lists need is never taken down.
  undo?.()
}

function objectionTo(parent: Material | Object3D, layer: Layer): Error | undefined {
  if ('isMaterial' in parent) return objection(parent, layer)
  if ('isObject3D' in parent) return
  return new Error(`${layer[TUNING].label} has nothing to draw on. Make it the child of a material or an object.`)
}

/** R3F's `attach` for a layer. It is called again, without a detach, when the layer moves among its siblings. */
export function attachLayer(parent: Material | Object3D, layer: Layer): () => void {
  if (objectionTo(parent, layer)) return () => {}
  const instance = instanceOf(layer)!.parent!
  attached.add(layer)
  restack(parent, instance)
  return () => {
    attached.delete(layer)
    restack(parent, instance, layer)
  }
}

/** Throws if a layer couldn't attach. Thrown from `attach` itself, the error would leave R3F's tree half built. */
export function checkParent(layer: Layer): void {
  const parent = instanceOf(layer)?.parent?.object as Material | Object3D | undefined
  const error = parent && objectionTo(parent, layer)
  if (error) throw error
}
