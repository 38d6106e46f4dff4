// What the shader needs to know about the camera, read afresh for every frame.
import { Matrix3, Vector3 } from 'three'
import type { Frame } from '../../authoring.js'

const fromFrame = /* @__PURE__ */ new Matrix3()
const turn = /* @__PURE__ */ new Matrix3()
const eye = /* @__PURE__ */ new Vector3()

export const isPerspective = ({ camera }: Frame): boolean => camera.projectionMatrix.elements[11] !== 0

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
