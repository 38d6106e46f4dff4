import { MathUtils, Vector3, type Box3 } from 'three'

const UNSCALED = /* @__PURE__ */ new Vector3(1, 1, 1)
const vector = /* @__PURE__ */ new Vector3()

/** What the shader needs of a plant's bounds. The stem stands upright in the middle of them. */
export interface Stem {
  x: number
  z: number
  bottom: number
  top: number
  /** 1 for a single plant, 0 for a wide patch. */
  slender: number
}

export function stemIn(box: Box3, scale = UNSCALED): Stem {
  const size = box.getSize(vector).multiply(scale)
  const slender = 1 - MathUtils.smoothstep(Math.max(size.x, size.z), 1.5 * size.y, 3 * size.y)
  const { x, z } = box.getCenter(vector)
  return { x, z, bottom: MathUtils.clamp(box.min.y, -1e6, 1e6), top: MathUtils.clamp(box.max.y, -1e6, 1e6), slender }
}
