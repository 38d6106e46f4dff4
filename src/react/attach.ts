import type { Material, Object3D } from 'three'
import { applyLayers } from '../scene/apply-layers.js'
import { hints } from '../scene/hints.js'
import type { Layer, Mask } from '../core/layer.js'
import { setLayers } from '../scene/set-layers.js'
import { getLayers } from '../scene/owners.js'
import { STATE } from '../core/parameter-state.js'
import { objects } from '../scene/stack.js'
import { instanceOf, type Instance } from './fiber.js'

const attached = /* @__PURE__ */ new WeakSet<Layer>()
const undos = /* @__PURE__ */ new WeakMap<Instance, (() => void) | undefined>()

function declaredMaterial(mesh: Object3D): Material | undefined {
  const { props, children } = instanceOf(mesh) ?? {}
  const material = children?.findLast((child) => child.props.attach === 'material')?.object ?? props?.material
  return material?.isMaterial && getLayers(material).length ? material : undefined
}

/** Gives a parent its attached layers in JSX order, after any that it has by other means. */
function restack(parent: Material | Object3D, instance: Instance, leaving?: Layer): void {
  const layers = instance.children.map(({ object }) => object as Layer).filter((layer) => attached.has(layer))
  const undo = undos.get(instance)
  let next: (() => void) | undefined

  if ('isMaterial' in parent) {
    objects.declaredMaterial = declaredMaterial
    const others = getLayers(parent).filter((layer) => layer !== leaving && !attached.has(layer))
    setLayers(parent, [...others, ...layers])
  } else next = applyLayers(parent, layers)
  undos.set(instance, next)
  // The old list is undone last, so that the hooks and programs that both lists need stay in place.
  undo?.()
}

const errors = /* @__PURE__ */ new WeakMap<object, unknown>()

/** Keeps an error for `checkAttached`. Thrown from `attach` itself, it would leave R3F's tree half built. */
function attempt(child: object, attach: () => () => void): () => void {
  try {
    return attach()
  } catch (error) {
    attached.delete(child as Layer)
    errors.set(child, error)
    return () => {}
  }
}

/** R3F's `attach` for a layer. It is called again, without a detach, when the layer moves among its siblings. */
export const attachLayer = (parent: Material | Object3D, layer: Layer): (() => void) =>
  attempt(layer, () => {
    if (!('isMaterial' in parent || 'isObject3D' in parent))
      throw new Error(`${layer[STATE].label} has nothing to draw on. Make it the child of a material or an object.`)
    const instance = instanceOf(layer)!.parent!
    attached.add(layer)
    restack(parent, instance)
    return () => {
      attached.delete(layer)
      restack(parent, instance, layer)
    }
  })

/** R3F's `attach` for a mask. */
export const attachMask = (parent: Pick<Layer, 'masks'>, mask: Mask): (() => void) =>
  attempt(mask, () => {
    const { label } = mask[STATE]
    if (!(STATE in parent && 'masks' in parent))
      throw new Error(`${label} has nothing to aim. Make it the child of a layer, or of a layer's material.`)
    if (!parent.masks.includes(mask)) parent.masks = [...parent.masks, mask]
    return () => void (parent.masks = parent.masks.filter((other) => other !== mask))
  })

/** How long an empty group is given to get its first mesh, in milliseconds. */
const GRACE = 1000

/** Throws if a layer or a mask couldn't attach. Returns the undo. */
export function checkAttached(layer: Layer): () => void {
  if (errors.has(layer)) throw errors.get(layer)
  const parent = instanceOf(layer)?.parent?.object as Object3D | undefined
  const timer = hints && parent?.isObject3D ? setTimeout(hints.noMesh, GRACE, parent, [layer], true) : undefined
  return () => clearTimeout(timer)
}
