import type { Material, Mesh, Object3D } from 'three'
import { applyLayers } from '../core/apply-layers.js'
import { warnOf } from '../core/hints.js'
import type { Layer } from '../core/layer.js'
import { attachOf } from '../core/plan.js'
import { setLayers } from '../core/set-layers.js'
import { getLayers } from '../core/stack.js'
import { TUNING } from '../core/tuning.js'
import { instanceOf, type Instance } from './fiber.js'

const attached = /* @__PURE__ */ new WeakSet<Layer>()
const undos = /* @__PURE__ */ new WeakMap<Instance, (() => void) | undefined>()

/** Gives a parent its attached layers in JSX order, after any that it has by other means. */
function restack(parent: Material | Object3D, instance: Instance, leaving?: Layer): void {
  const layers = instance.children.map(({ object }) => object as Layer).filter((layer) => attached.has(layer))
  const undo = undos.get(instance)
  let next: (() => void) | undefined

  if ('isMaterial' in parent) {
    const others = getLayers(parent).filter((layer) => layer !== leaving && !attached.has(layer))
    setLayers(parent, [...others, ...layers])
    const mesh = instance.parent?.object as Mesh | undefined
    if (mesh?.isObject3D) next = attachOf(layers)?.(mesh)
  } else next = applyLayers(parent, layers)
  undos.set(instance, next)
  // Last, so that what both lists need is never taken down.
  undo?.()
}

const errors = /* @__PURE__ */ new WeakMap<Layer, unknown>()

/** R3F's `attach` for a layer. It is called again, without a detach, when the layer moves among its siblings. */
export function attachLayer(parent: Material | Object3D, layer: Layer): () => void {
  const instance = instanceOf(layer)!.parent!
  attached.add(layer)
  try {
    if (!('isMaterial' in parent || 'isObject3D' in parent))
      throw new Error(`${layer[TUNING].label} has nothing to draw on. Make it the child of a material or an object.`)
    restack(parent, instance)
  } catch (error) {
    attached.delete(layer)
    errors.set(layer, error)
    return () => {}
  }
  return () => {
    attached.delete(layer)
    restack(parent, instance, layer)
  }
}

/** How long an empty group is given to get its first mesh, in milliseconds. */
const GRACE = 1000

/**
 * Throws if a layer couldn't attach. Thrown from `attach` itself, the error would leave R3F's tree half built.
 * Returns the undo.
 */
export function checkAttached(layer: Layer): () => void {
  if (errors.has(layer)) throw errors.get(layer)
  const parent = instanceOf(layer)?.parent?.object as Object3D | undefined
  const timer = parent?.isObject3D && warnOf() && setTimeout(warnOf()!.noMesh, GRACE, parent, [layer], true)
  return () => clearTimeout(timer)
}
