// Where the fields of the two vertex stages are in three's node materials, and those that a pixel takes from a vertex.
import {
  bool,
  cameraWorldMatrix,
  int,
  mat3,
  mat4,
  modelNormalMatrix,
  normalGeometry,
  normalLocal,
  positionLocal,
  tangentLocal,
  uv,
  vec3,
  vec4,
} from 'three/tsl'
import type { Node, NodeBuilder } from 'three/webgpu'
import offset from '../../shaders/lib/offset.glsl'
import rotation from '../../shaders/lib/rotation.glsl'
import { hasUv } from '../scene/kinds.js'
import type { SurfaceUniforms } from '../scene/surface-uniforms.js'
import { isOrthographic } from './glsl-inputs.js'
import { callGlsl } from './glsl-library.js'
import { instanceId, instanceMatrix, instanceTint, meshToWorld, restPosition } from './instance.js'
import { assignForVarying } from './internals.js'
import { column, directionOr, pick, settle } from './math.js'
import type { Fields, Place } from './part.js'
import type { Mat4, UniformNodes, Vec3 } from './types.js'

export type SurfaceNodes = UniformNodes<SurfaceUniforms>

/** Carries a vertex's value to the running stage, as a varying if need be. All layers share a varying with a name. */
export type Carry = <T>(name: string, node: () => Node<T>) => Node<T>

const FRONT = /* @__PURE__ */ vec3(0, 0, 1)

export const moved = (matrix: Mat4, point: Vec3): Vec3 => matrix.mul(vec4(point, 1)).xyz
export const hasNormals = ({ geometry }: NodeBuilder): boolean => geometry.hasAttribute('normal')

/** three has applied the instance's matrix by now. A layer sees each instance in its own space, as it does in GLSL. */
export function ownPosition(builder: NodeBuilder, { rnUnpack }: SurfaceNodes): Vec3 {
  const instance = instanceMatrix(builder)
  return instance
    ? mat3(instance)
        .inverse()
        .mul(positionLocal.sub(column(instance, 3).xyz))
    : positionLocal.mul(rnUnpack.w).add(rnUnpack.xyz)
}

/** The normal at rest in the layered object's space, of any length. */
export const restNormal = (builder: NodeBuilder, $: SurfaceNodes): Vec3 =>
  hasNormals(builder) ? mat3($.rnToObject).mul(normalGeometry) : vec3(0)

export function restFields({ builder }: Place, $: SurfaceNodes, carry: Carry = (_, node) => node()): Fields {
  const atRest = restPosition(builder)
  return {
    uv: { read: () => carry('uv', () => moved($.rnToUv, hasUv(builder.geometry) ? vec3(uv(), 0) : atRest).xy) },
    hasUv: { read: () => bool(hasUv(builder.geometry)) },
    modelPosition: { read: () => carry('', () => moved($.rnToModel, atRest)) },
    objectPosition: { read: () => carry('', () => moved($.rnToObject, atRest)) },
    modelNormal: { read: () => directionOr(restNormal(builder, $), vec3(0)) },
  }
}

/** A shadow pass looks from the light, but the eye is the camera's. */
export function toEye({ inShadow }: Place, $: SurfaceNodes, point: Vec3): Vec3 {
  const eye = inShadow ? $.rnEye : pick(isOrthographic(), column(cameraWorldMatrix, 2), column(cameraWorldMatrix, 3))
  return eye.xyz.sub(point.mul(eye.w)).normalize()
}

const instanceColors = /* @__PURE__ */ new WeakMap<NodeBuilder, Vec3>()

export function varyingsFields(vertex: Place, $: SurfaceNodes): Fields {
  const { builder } = vertex
  const tint = instanceTint(builder)
  // Each layer reads the instance's own colour, whatever the ones before it have made of the tint.
  function read(): Vec3 {
    if (!instanceColors.has(builder)) instanceColors.set(builder, settle('vec3', tint ?? vec3(1)))
    return instanceColors.get(builder)!
  }
  return { ...restFields(vertex, $), instanceColor: { read, write: (value: Vec3) => tint?.assign(value) } }
}

function rotate(vertex: Place, axis: Vec3): void {
  const { builder } = vertex
  const turn = callGlsl<'mat3'>(vertex, [rotation], 'rn_rotation', axis)
  const toWorld = mat3(meshToWorld(builder))
  if (hasNormals(builder))
    assignForVarying(normalLocal, toWorld.transpose().mul(turn.mul(modelNormalMatrix.mul(normalLocal))))
  if (builder.geometry.hasAttribute('tangent'))
    assignForVarying(tangentLocal, modelNormalMatrix.transpose().mul(turn.mul(toWorld.mul(tangentLocal))))
}

export function vertexFields(vertex: Place, $: SurfaceNodes): Fields {
  const { builder } = vertex
  const localOffset = (inWorld: Vec3): Vec3 =>
    callGlsl(vertex, [offset], 'rn_localOffset', mat3(meshToWorld(builder)), inWorld)
  const toMesh = () => {
    const instance = instanceMatrix(builder)
    return instance && mat3(instance)
  }
  const local = hasNormals(builder) ? normalLocal : FRONT
  const inWorld = (): Vec3 => moved(meshToWorld(builder), positionLocal)
  const isInstance = 'isInstancedMesh' in builder.object || 'isBatchedMesh' in builder.object
  return {
    ...restFields(vertex, $),
    toWorld: { read: () => (isInstance ? meshToWorld(builder).mul(instanceMatrix(builder)!) : meshToWorld(builder)) },
    instanceMatrix: { read: () => instanceMatrix(builder) ?? mat4() },
    instanceId: { read: () => (isInstance ? instanceId(builder) : int(0)) },
    isSprite: { read: () => bool('isSprite' in builder.object) },
    worldPosition: { read: inWorld },
    toEye: { read: () => toEye(vertex, $, inWorld()) },
    worldNormal: { read: () => directionOr(mat3(meshToWorld(builder)).inverse().transpose().mul(local), FRONT) },
    position: {
      read: () => ownPosition(builder, $),
      write: (value: Vec3, before: Vec3) =>
        positionLocal.addAssign(toMesh()?.mul(value.sub(before)) ?? value.sub(before).div($.rnUnpack.w)),
    },
    normal: {
      read: () => directionOr(toMesh()?.transpose().mul(local) ?? local, FRONT),
      write: (value: Vec3) =>
        hasNormals(builder) &&
        assignForVarying(normalLocal, directionOr(toMesh()?.inverse().transpose().mul(value) ?? value, FRONT)),
    },
    worldOffset: { read: () => vec3(0), write: (value: Vec3) => positionLocal.addAssign(localOffset(value)) },
    rotation: { read: () => vec3(0), write: (axis: Vec3) => rotate(vertex, axis) },
  }
}
