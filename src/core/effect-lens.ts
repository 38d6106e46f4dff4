// What turns a stored depth into a distance, for any camera and any kind of depth buffer.
import { Vector4, WebGPUCoordinateSystem, type PerspectiveCamera } from 'three'
import type { Frame } from './effect-definition.js'

const lens = /* @__PURE__ */ new Vector4()

/** three writes logarithmic depth for perspective cameras only. */
export function logRangeOf(frame: Frame): number {
  if (!frame.logarithmicFrom || !frame.camera.projectionMatrix.elements[11]) return 0
  const { near, far } = frame.camera as PerspectiveCamera
  return Math.log2(frame.logarithmicFrom === 'eye' ? far + 1 : far / near)
}

/**
 * View depth is `(x · stored + y) / (z · stored + w)`, where a logarithmic buffer's value is first made linear.
 * postprocessing's own helpers get some kinds of buffer wrong.
 */
export function lensOf(frame: Frame): Vector4 {
  const { near } = frame.camera as PerspectiveCamera
  if (logRangeOf(frame)) return frame.logarithmicFrom === 'eye' ? lens.set(1, -1, 0, 1) : lens.set(near, 0, 0, 1)
  const { elements } = frame.camera.projectionMatrixInverse
  const scale = frame.camera.reversedDepth || frame.camera.coordinateSystem === WebGPUCoordinateSystem ? 1 : 2
  const offset = 1 - scale
  return lens.set(
    -elements[10] * scale,
    -elements[10] * offset - elements[14],
    elements[11] * scale,
    elements[11] * offset + elements[15],
  )
}
