// Outline's hull on WebGPURenderer.
import {
  bool,
  cameraProjectionMatrix,
  cameraViewMatrix,
  float,
  frontFacing,
  int,
  ivec2,
  mat3,
  modelNormalMatrix,
  modelViewMatrix,
  normalGeometry,
  normalLocal,
  positionLocal,
  varyingProperty,
  vec3,
  vec4,
  vertexIndex,
  viewportSize,
} from 'three/tsl'
import type { TextureNode } from 'three/webgpu'
import blend from '../../../shaders/lib/blend.glsl'
import direction from '../../../shaders/lib/direction.glsl'
import trim from '../../../shaders/outline-trim.glsl'
import shader from '../../../shaders/outline.glsl'
import type { Layer } from '../../core/layer.js'
import { STATE } from '../../core/parameter-state.js'
import type { HullKind } from '../../scene/hull.js'
import { ROW } from '../../scene/hull-table.js'
import { callGlsl } from '../../webgpu/glsl-library.js'
import { hullDraw } from '../../webgpu/hull.js'
import { instanceMatrix, skinMatrix } from '../../webgpu/instance.js'
import { settle } from '../../webgpu/math.js'
import { masked, type NodePart, type Vertex } from '../../webgpu/part.js'
import { typed, type Float, type Mat3, type Vec3 } from '../../webgpu/types.js'

type Nodes = { table: TextureNode; color: Vec3; width: Float; side: Float }

/** Takes a normal at rest to view space. */
function toViewOf(vertex: Vertex): Mat3 {
  let toWorld: Mat3 = vertex.turn?.mul(modelNormalMatrix) ?? modelNormalMatrix
  for (const matrix of [instanceMatrix(vertex.builder), skinMatrix(vertex.builder)])
    if (matrix)
      toWorld = toWorld.mul(callGlsl<'mat3'>(vertex, [direction, shader], 'outlineNormalMatrix', mat3(matrix)))
  return mat3(cameraViewMatrix).mul(toWorld)
}

function hullParts(layer: Layer, kind: HullKind): NodePart[] {
  const marks = typed<'vec4'>(varyingProperty('vec4', 'rn_marks'))
  let share: Float
  const part: NodePart = {
    // The masks are worked out at this stage.
    vertex: (at) => (share = settle('float', masked(at, (at.nodesOf(layer) as Nodes).width))),

    vertexEnd(at) {
      const { table, width, side } = at.nodesOf(layer) as Nodes
      const hasNormals = at.builder.geometry.hasAttribute('normal')
      const point = settle('vec3', modelViewMatrix.mul(vec4(positionLocal, 1)).xyz)
      const corner = vec4(table.load(ivec2(int(vertexIndex).mod(ROW), int(vertexIndex).div(ROW))))
      const turned = hasNormals ? [normalGeometry, mat3(cameraViewMatrix).mul(modelNormalMatrix.mul(normalLocal))] : []
      const line = [
        cameraProjectionMatrix,
        viewportSize.x.div(viewportSize.y),
        width,
        share,
        bool(kind !== 'solid'),
        side,
      ]
      const normals = [toViewOf(at), bool(hasNormals), turned[0] ?? vec3(0), turned[1] ?? vec3(0)]
      const own = callGlsl<'vec4'>(at, [direction, shader], 'outlineMove', point, corner, ...normals, ...line)
      if (kind !== 'solid') marks.assign(own)
      // From r188, three drops what nothing has read by the end of this step, unless it goes to a varying.
      typed<'vec3'>(varyingProperty('vec3', 'rn_hull')).assign(point)
      Object.assign(at.builder.context as object, { setupPositionView: () => point })
    },

    color(at) {
      const { parameters, values } = layer[STATE]
      const mode = int(+parameters.blend.constant!(values.blend))
      at.albedo = callGlsl(at, [blend], 'rn_blend', mode, at.albedo, (at.nodesOf(layer) as Nodes).color)
      Object.assign(at, { glow: vec3(0), unlit: float(1) })
    },

    light(at) {
      if (kind === 'solid') return
      const pixels = (at.nodesOf(layer) as Nodes).width.mul(viewportSize.y)
      const isOff = callGlsl<'bool'>(at, [trim], 'outlineIsOnLine', marks.xyz, pixels).not()
      ;(kind === 'sheets' ? isOff.or(frontFacing.and(marks.w.lessThan(0.5))) : isOff).discard()
    },
  }
  return [part]
}

export const outlineHull = hullDraw(hullParts)
