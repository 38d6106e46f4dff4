// What the shader needs to know about the camera, read afresh for every frame.
import { Matrix3, Vector3, Vector4, WebGPUCoordinateSystem, type PerspectiveCamera } from 'three'
import type { Frame } from '../../authoring.js'

const lens = /* @__PURE__ */ new Vector4()
const fromFrame = /* @__PURE__ */ new Matrix3()
const turn = /* @__PURE__ */ new Matrix3()
const eye = /* @__PURE__ */ new Vector3()

export const isPerspective = ({ camera }: Frame): boolean => camera.projectionMatrix.elements[11] !== 0

export const isReversed = ({ camera }: Frame): boolean => !!camera.reversedDepth

/** three writes logarithmic depth for perspective cameras only. */
export function logRangeOf(frame: Frame): number {
  if (!frame.logarithmicFrom || !isPerspective(frame)) return 0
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
  const scale = isReversed(frame) || frame.camera.coordinateSystem === WebGPUCoordinateSystem ? 1 : 2
  const offset = 1 - scale
  return lens.set(
    -elements[10] * scale,
    -elements[10] * offset - elements[14],
    elements[11] * scale,
    elements[11] * offset + elements[15],
  )
}

/** The frame's height, one unit from a perspective camera or anywhere for an orthographic one. */
export const frameHeightOf = ({ camera }: Frame): number => 2 / Math.abs(camera.projectionMatrix.elements[5])

/** From `(u, v, 1)` to a direction in the world, or for an orthographic camera to a place on a plane that pans with it. */
export function fromFrameOf(frame: Frame): Matrix3 {
  const {
    projectionMatrix: { elements },
    matrixWorld,
  } = frame.camera
  const width = 2 / elements[0]
  const height = 2 / elements[5]
  turn.setFromMatrix4(matrixWorld)
  if (isPerspective(frame)) {
    return fromFrame
      .set(width, 0, (width * (elements[8] - 1)) / 2, 0, height, (height * (elements[9] - 1)) / 2, 0, 0, -1)
      .premultiply(turn)
  }
  const { x, y } = eye.setFromMatrixPosition(matrixWorld).applyMatrix3(turn.transpose())
  return fromFrame.set(
    width,
    0,
    x - (width * (elements[12] + 1)) / 2,
    0,
    height,
    y - (height * (elements[13] + 1)) / 2,
    0,
    0,
    1,
  )
}
