import { Color, Matrix4, Vector4, type PerspectiveCamera } from 'three'
import type { Draw } from '../core/layer.js'
import { hasInstances, isSkinned } from './bounds.js'
import { extentOf } from './extent.js'
import { hasUv } from './kinds.js'
import { isQuantised, uvUnpackingOf } from './quantised.js'
import { spaceUniforms, toOwnerOf } from './space.js'

const [MODEL, OBJECT] = [{ space: 'model' }, { space: 'object' }] as const
const toUv = /* @__PURE__ */ new Matrix4()
const vector = /* @__PURE__ */ new Vector4()
const WHITE = /* @__PURE__ */ new Color()

/** From the UVs as they are stored, or from the position of a mesh that has none. */
function toUvOf(_: unknown, draw: Draw): Matrix4 {
  if (!hasUv(draw.mesh.geometry)) return toOwnerOf(MODEL, draw)
  const [a, b, , c, d, , x, y] = uvUnpackingOf(draw).elements
  return toUv.set(a, c, 0, x, b, d, 0, y, 0, 0, 0, 0, 0, 0, 0, 1)
}

/** The offset, and in w the scale, that give a packed mesh's position in the units that it was modelled in. */
function unpackingOf(_: unknown, draw: Draw): Vector4 {
  const { mesh } = draw
  // Bones and instances hold the unpacking in their own matrices.
  if (!isQuantised(mesh.geometry.attributes.position) || isSkinned(mesh) || hasInstances(mesh))
    return vector.set(0, 0, 0, 1)
  const { elements } = extentOf(draw).unpacking(mesh)
  return vector.fromArray(elements, 12).setW(elements[5])
}

/** A point, or for an orthographic camera a direction. Shadows need it too, where three knows only the light's. */
const eyeOf = (_: unknown, { camera }: Draw): Vector4 =>
  vector.fromArray(camera.matrixWorld.elements, (camera as PerspectiveCamera).isPerspectiveCamera ? 12 : 8)

/** What the inputs of `surface` are worked out from. Only those that a shader reads are ever asked for. */
export const surfaceUniforms = {
  rnToUv: ['mat4', toUvOf],
  rnUnpack: ['vec4', unpackingOf],
  rnToModel: ['mat4', (_: unknown, draw: Draw) => toOwnerOf(MODEL, draw)],
  rnToObject: ['mat4', (_: unknown, draw: Draw) => toOwnerOf(OBJECT, draw)],
  rnViewProjection: spaceUniforms.viewProjection,
  rnAspect: spaceUniforms.aspect,
  rnEye: ['vec4', eyeOf],
  rnColor: ['vec3', (_: unknown, { material }: Draw) => material.color ?? WHITE],
} as const
