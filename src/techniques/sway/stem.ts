// A plant's stem is upright in its owner's space. These give it in the space of each mesh's geometry.
import { MathUtils, Vector3, Vector4, type Box3, type Matrix4 } from 'three'
import { extentOf } from '../../core/extent.js'
import type { Draw } from '../../core/layer.js'

type Plant = { root: number | undefined; height: number | undefined }

const vector3 = /* @__PURE__ */ new Vector3()
const vector4 = /* @__PURE__ */ new Vector4()

export const fromOwnerOf = (self: Plant, draw: Draw): Matrix4 => extentOf(self, draw).fromOwner(draw.mesh)

const rootIn = (box: Box3, { root }: Plant): number => MathUtils.clamp(root ?? box.min.y, -1e6, 1e6)

/** The plane through the root. Its dot product with a point is how far that has risen. */
export function groundOf(self: Plant, draw: Draw): Vector4 {
  const extent = extentOf(self, draw)
  const { elements } = extent.toOwner(draw.mesh)
  return vector4.set(elements[1], elements[5], elements[9], elements[13] - rootIn(extent.box, self))
}

/** The foot of the stem, and in w how slender the plant is: 1 for a single one, 0 for a wide patch. */
export function stemOf(self: Plant, draw: Draw): Vector4 {
  const extent = extentOf(self, draw)
  const size = extent.box.getSize(vector3)
  const slender = 1 - MathUtils.smoothstep(Math.max(size.x, size.z), 1.5 * size.y, 3 * size.y)
  const { x, z } = extent.box.getCenter(vector3)
  return vector4.set(x, rootIn(extent.box, self), z, 1).applyMatrix4(extent.fromOwner(draw.mesh)).setW(slender)
}

/** One unit of rise, and in w the stem's height. */
export function axisOf(self: Plant, draw: Draw): Vector4 {
  const extent = extentOf(self, draw)
  const height = self.height ?? extent.box.max.y - rootIn(extent.box, self)
  return vector4.fromArray(extent.fromOwner(draw.mesh).elements, 4).setW(MathUtils.clamp(height, 1e-6, 1e6))
}
