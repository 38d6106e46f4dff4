// Looks ahead in three's list of opaque draws, whose order doesn't show in the picture.
import { LessEqualDepth, Material, NormalBlending, Object3D, type RenderItem, type WebGLRenderer } from 'three'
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

/** Whether the depth buffer alone settles what shows of a draw, and no hook makes it differ from others. */
function isPlain({ object, material }: RenderItem): boolean {
  return (
    material.depthTest &&
    material.depthWrite &&
    material.colorWrite &&
    material.depthFunc === LessEqualDepth &&
    material.blending === NormalBlending &&
    !material.stencilWrite &&
    material.onBeforeRender === Material.prototype.onBeforeRender &&
    object.onBeforeRender === Object3D.prototype.onBeforeRender &&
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
      next.object.layers.test(camera.layers)
    return isRun && isPlain(item) && isPlain(next) ? next.object : undefined
  }
}
