// A plant's stem is upright in its owner's space. These give it in the space of each mesh's geometry.
import { MathUtils, Matrix4, Vector3, Vector4 } from 'three'
import { extentOf } from '../../core/extent.js'
import type { Draw } from '../../core/layer.js'

type Plant = { root: number | undefined; height: number | undefined }

const vector3 = /* @__PURE__ */ new Vector3()
const vector4 = /* @__PURE__ */ new Vector4()
const matrix = /* @__PURE__ */ new Matrix4()

export const fromOwnerOf = (self: Plant, draw: Draw): Matrix4 =>
  matrix.copy(extentOf(self, draw).toOwner(draw.mesh)).invert()

const rootOf = (self: Plant, draw: Draw): number =>
  MathUtils.clamp(self.root ?? extentOf(self, draw).box.min.y, -1e6, 1e6)

/** The plane through the root. Its dot product with a point is how far that has risen. */
export function groundOf(self: Plant, draw: Draw): Vector4 {
  const { elements } = extentOf(self, draw).toOwner(draw.mesh)
  return vector4.set(elements[1], elements[5], elements[9], elements[13] - rootOf(self, draw))
}

/** The foot of the stem, and in w how slender the plant is: 1 for a single one, 0 for a wide patch. */
export function stemOf(self: Plant, draw: Draw): Vector4 {
  const { box } = extentOf(self, draw)
  const size = box.getSize(vector3)
  const slender = 1 - MathUtils.smoothstep(Math.max(size.x, size.z), 1.5 * size.y, 3 * size.y)
  const { x, z } = box.getCenter(vector3)
  return vector4.set(x, rootOf(self, draw), z, 1).applyMatrix4(fromOwnerOf(self, draw)).setW(slender)
}

/** One unit of rise, and in w the stem's height. */
export function axisOf(self: Plant, draw: Draw): Vector4 {
  const height = self.height ?? extentOf(self, draw).box.max.y - rootOf(self, draw)
  return vector4.fromArray(fromOwnerOf(self, draw).elements, 4).setW(MathUtils.clamp(height, 1e-6, 1e6))
}
