// A packed file stores positions and UVs as integers, and unpacks them with a node's transform and a texture's.
import {
  Matrix3,
  Matrix4,
  Quaternion,
  Vector3,
  type BufferAttribute,
  type InterleavedBufferAttribute,
  type Texture,
} from 'three'
import type { MeshDraw } from '../core/draw.js'
import { transformOf } from '../core/textures.js'

/** Whether an attribute holds integers. Once its array is freed, `normalized` is the only sign of that. */
export const isQuantised = (attribute?: BufferAttribute | InterleavedBufferAttribute): boolean =>
  attribute?.array
    ? !(attribute.array instanceof Float32Array || 'isFloat16BufferAttribute' in attribute)
    : !!attribute?.normalized

/** The part of a node's transform that unpacks positions: all but its turn. At a scale of 1 it only places the node. */
export function unpackingOf(transform: Matrix4): Matrix4 {
  const [position, turn, scale] = [new Vector3(), new Quaternion(), new Vector3()]
  transform.decompose(position, turn, scale)
  if (!transform.determinant() || Math.abs(scale.y - 1) < 1e-6) return new Matrix4()
  return new Matrix4().scale(scale).setPosition(position.applyQuaternion(turn.invert()))
}

const IDENTITY = /* @__PURE__ */ new Matrix3()
const SLOTS = ['map', 'normalMap', 'emissiveMap', 'roughnessMap', 'aoMap']

/** From a mesh's `uv` attribute to the UVs that it was modelled with. */
export function uvUnpackingOf({ mesh, material }: MeshDraw): Matrix3 {
  if (!isQuantised(mesh.geometry.attributes.uv)) return IDENTITY
  for (const slot of SLOTS) {
    const texture = (material as unknown as Record<string, Texture | null | undefined>)[slot]
    if (texture?.channel === 0) return transformOf(texture)
  }
  return IDENTITY
}
