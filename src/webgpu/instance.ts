import type { BatchedMesh, InstancedMesh } from 'three'
import {
  batchColor,
  batchIndirectIndex,
  cameraWorldMatrix,
  instanceColor,
  instanceIndex,
  int,
  ivec2,
  mat4,
  modelWorldMatrix,
  positionGeometry,
  positionLocal,
  referenceAttribute,
  textureLoad,
  vec4,
} from 'three/tsl'
import type { Node, NodeBuilder } from 'three/webgpu'
import { batchTextures } from '../scene/internals.js'
import { column } from './math.js'
import { typed, type Mat4, type Vec3 } from './types.js'

/** One node for all layers, since each such node takes four of the sixteen attributes. */
const instanceAttribute = /* @__PURE__ */ referenceAttribute('instanceMatrix', 'mat4')

/** From an instance's space to its mesh's, if the mesh has instances. */
export function instanceMatrix({ object }: NodeBuilder): Mat4 | undefined {
  if ('isInstancedMesh' in object) return typed(instanceAttribute)
  if (!('isBatchedMesh' in object)) return
  const { matrices } = batchTextures(object as BatchedMesh)
  const first = int(batchIndirectIndex).mul(4)
  const width = int(typed<'ivec2'>(textureLoad(matrices).size(int(0))).x)
  const [a, b, c, d] = [0, 1, 2, 3].map((step) =>
    textureLoad(matrices, ivec2(first.mod(width).add(step), first.div(width))),
  )
  return mat4(a, b, c, d).toVar()
}

/** A wide line's geometry is the one quad that it repeats. */
export const restPosition = ({ geometry }: NodeBuilder): Vec3 =>
  'isLineSegmentsGeometry' in geometry ? positionLocal : positionGeometry

/** The index that the user gave to `setMatrixAt`. */
export const instanceId = ({ object }: NodeBuilder): Node<'int'> =>
  int('isBatchedMesh' in object ? batchIndirectIndex : instanceIndex)

/** The varying by which three tints each instance, if the mesh has one. */
export function instanceTint({ object }: NodeBuilder): Vec3 | undefined {
  if ((object as InstancedMesh).instanceColor) return typed(instanceColor)
  if ('isBatchedMesh' in object && batchTextures(object as BatchedMesh).colors) return typed<'vec4'>(batchColor).rgb
}

export function meshToWorld({ object }: NodeBuilder): Mat4 {
  if (!('isSprite' in object)) return modelWorldMatrix
  // A sprite has the camera's axes, at its own scale.
  const axis = (index: number) => column(cameraWorldMatrix, index).mul(column(modelWorldMatrix, index).length())
  return mat4(axis(0), axis(1), column(cameraWorldMatrix, 2), vec4(column(modelWorldMatrix, 3))).toVar()
}
