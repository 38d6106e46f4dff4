// Looks ahead in three's list of opaque draws, whose order doesn't show in the picture.
import {
  LessEqualDepth,
  Material,
  NormalBlending,
  Object3D,
  type Layers,
  type RenderItem,
  type WebGLRenderer,
} from 'three'
import { unwrapMethod } from '../scene/intercept.js'
import { viewOf } from '../scene/stack.js'
import type { DrawArguments } from './internals.js'

interface Place {
  /** Unset once a render has started inside another, since nothing tells when that one has ended. */
  items?: RenderItem[]
  index: number
}

const places = /* @__PURE__ */ new WeakMap<object, Place>()

/** three asks for a list at the start of each render. A restored context has new lists. */
function placeIn({ renderLists }: WebGLRenderer): Place {
  let place = places.get(renderLists)
  if (place) return place
  places.set(renderLists, (place = { index: 0 }))
  const { get } = renderLists
  renderLists.get = (scene, depth) => {
    const list = get(scene, depth)
    place.items = depth ? undefined : list.opaque
    place.index = 0
    return list
  }
  return place
}

/** The build renames a property that is read as `.layers`. */
const layersOf = (object: Object3D): Layers => Reflect.get(object, 'layers')

/** Whether the depth buffer alone settles what shows of a draw, and no hook or view makes it differ from others. */
function isPlain({ object, material: shown }: RenderItem): boolean {
  const view = viewOf(shown)
  const material = view?.original ?? shown
  return (
    !view?.numbers &&
    material.depthTest &&
    material.depthWrite &&
    material.colorWrite &&
    material.depthFunc === LessEqualDepth &&
    material.blending === NormalBlending &&
    !material.stencilWrite &&
    unwrapMethod(material.onBeforeRender) === Material.prototype.onBeforeRender &&
    unwrapMethod(object.onBeforeRender) === Object3D.prototype.onBeforeRender &&
    object.onAfterRender === Object3D.prototype.onAfterRender
  )
}

/** The object that is sure to be drawn after this one, if the two could as well change places. */
export function nextInRun(
  renderer: WebGLRenderer,
  { 0: camera, 3: material, 4: mesh, 5: group }: DrawArguments,
): Object3D | undefined {
  const place = placeIn(renderer)
  const { items } = place
  if (!items || material.transparent) return
  // Draws come in the list's order. Transmission and each eye of a headset go through it again.
  for (let step = 0; step < items.length; step++) {
    const index = (place.index + step) % items.length
    const item = items[index]
    if (item.object !== mesh || item.group !== (group as unknown)) continue
    const next = items[(place.index = index + 1)]
    const isRun =
      next?.renderOrder === item.renderOrder &&
      next.groupOrder === item.groupOrder &&
      layersOf(next.object).test(layersOf(camera))
    return isRun && isPlain(item) && isPlain(next) ? next.object : undefined
  }
}
