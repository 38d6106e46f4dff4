// The uniforms of `param.target`.
import { Matrix4, Vector3, type Object3D } from 'three'
import type { Uniforms } from '../core/definition.js'
import type { MeshDraw } from '../core/draw.js'
import type { Parameters } from '../core/parameters.js'
import { isTarget, objectOf } from '../core/target.js'
import { extentOf } from './extent.js'
import { aspectOf } from './space.js'

const [place, toWorld] = [/* @__PURE__ */ new Vector3(), /* @__PURE__ */ new Matrix4()]

const positions = /* @__PURE__ */ new WeakMap<Object3D, { position: Vector3; pass?: number }>()

/** `getWorldPosition` updates all of the object's ancestors, so it is called once in a pass. */
function worldPositionOf(object: Object3D, { pass }: MeshDraw): Vector3 {
  let known = positions.get(object)
  if (!known) positions.set(object, (known = { position: new Vector3() }))
  if (known.pass !== pass) object.getWorldPosition(known.position)
  known.pass = pass
  return known.position
}

function placeOf(object: Object3D, space: unknown, draw: MeshDraw): Vector3 {
  place.copy(worldPositionOf(object, draw))
  if (space === 'screen')
    return place.project(draw.camera).set(((place.x + 1) / 2) * aspectOf(draw), (place.y + 1) / 2, 0)
  if (space !== 'object' && space !== 'model') return place
  const extent = extentOf(draw)
  return place.applyMatrix4(extent.toWorld(toWorld).invert()).divideScalar(space === 'model' ? extent.height : 1)
}

/** For each target, its place in the space that the mode `space` names, or else in the world, and `$name.isSet`. */
export function targetUniforms(parameters: Parameters): Uniforms<Parameters, MeshDraw> {
  const uniforms: Uniforms<Parameters, MeshDraw> = {}
  for (const [name, parameter] of Object.entries(parameters)) {
    if (!parameter.isTarget) continue
    const read = ({ [name]: given, space }: Record<string, unknown>, draw: MeshDraw): Vector3 => {
      if (!isTarget(given) && given) return place.copy(given as Vector3).clampScalar(-1e6, 1e6)
      const object = isTarget(given) && objectOf(given)
      return object ? placeOf(object, space, draw) : (parameter.parse(parameter.default ?? 0, place) as Vector3)
    }
    uniforms[name] = ['vec3', read]
    uniforms[`rnIsSet${name}`] = ['bool', ({ [name]: given }) => !!(isTarget(given) ? objectOf(given) : given)]
  }
  return uniforms
}
