// What the masks that lie somewhere share.
import { Matrix4, Vector3, type Object3D } from 'three'
import type { Draw } from '../core/layer.js'
import { mode, vector, type Parameter, type VectorInput } from '../core/parameters.js'
import { isTarget, objectOf, type Target } from '../core/target.js'
import { extentOf } from '../scene/extent.js'
import { aspectOf, type Space } from '../scene/space.js'

/** A point, or an object whose place it follows. */
export function point(): Parameter<VectorInput | Target, Vector3 | Target> {
  const plain = vector(0, 0, 0)
  return {
    ...plain,
    accepts: `${plain.accepts}, or an object or a ref to one`,
    parse: (input, current) => (isTarget(input) ? input : plain.parse(input, current as Vector3)),
  }
}

export const maskSpace = /* @__PURE__ */ mode('world', 'object', 'model', 'screen')

const [place, toWorld] = [/* @__PURE__ */ new Vector3(), /* @__PURE__ */ new Matrix4()]

const positions = /* @__PURE__ */ new WeakMap<Object3D, { position: Vector3; pass?: number }>()

/** Finding it updates all of the object's ancestors, so that is done once in a pass. */
function worldPositionOf(object: Object3D, { pass }: Draw): Vector3 {
  let known = positions.get(object)
  if (!known) positions.set(object, (known = { position: new Vector3() }))
  if (known.pass !== pass) object.getWorldPosition(known.position)
  known.pass = pass
  return known.position
}

/** Where a point is in a space. It is undefined for a ref that is still empty. */
export function placeOf(given: Vector3 | Target, space: Space, draw: Draw): Vector3 | undefined {
  if (!isTarget(given)) return place.copy(given).clampScalar(-1e6, 1e6)
  const object = objectOf(given)
  if (!object) return
  place.copy(worldPositionOf(object, draw))
  if (space === 'world') return place
  if (space === 'screen')
    return place.project(draw.camera).set(((place.x + 1) / 2) * aspectOf(draw), (place.y + 1) / 2, 0)
  const extent = extentOf(draw)
  return place.applyMatrix4(extent.toWorld(toWorld).invert()).divideScalar(space === 'model' ? extent.height : 1)
}
