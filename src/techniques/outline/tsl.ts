// It follows shaders/outline.glsl step for step.
import {
  attribute,
  cameraProjectionMatrix,
  dFdx,
  dFdy,
  float,
  frontFacing,
  int,
  ivec2,
  ivec4,
  mat3,
  modelViewMatrix,
  normalGeometry,
  normalLocal,
  positionLocal,
  reference,
  referenceBuffer,
  step,
  varyingProperty,
  vec2,
  vec3,
  vec4,
  vertexIndex,
  viewportSize,
} from 'three/tsl'
import type { SkinnedMesh } from 'three'
import type { NodeBuilder } from 'three/webgpu'
import type { Blend } from '../../core/shared-parameters.js'
import type { HullKind } from '../../scene/hull.js'
import { ROW } from '../../scene/hull-table.js'
import { blend } from '../../webgpu/blend.js'
import { hullDraw } from '../../webgpu/hull.js'
import { instanceMatrix } from '../../webgpu/instance.js'
import { tslLayer } from '../../webgpu/layer-class.js'
import { column, directionOr, pick, settle } from '../../webgpu/lib/math.js'
import { masked, type NodePart } from '../../webgpu/part.js'
import { turnsOf } from '../../webgpu/turns.js'
import {
  typed,
  type Bool,
  type Float,
  type Mat3,
  type Mat4,
  type UniformsOf,
  type Vec2,
  type Vec3,
  type Vec4,
} from '../../webgpu/types.js'
import { outlineDefinition } from './definition.js'

const LONGEST_MITRE = 2
const DEEPEST = 8
const SLACK = 0.2

const XYZW = ['x', 'y', 'z', 'w'] as const

const sum = <Value extends Float | Vec2 | Vec3>(values: Value[]): Value =>
  values.reduce((total, value) => typed<'float'>(total).add(typed<'float'>(value)) as Value)

function outlineUnpack(corner: Vec4): Vec3[] {
  const bits = ivec4(corner.abs()).toVar()
  return XYZW.map((axis) => {
    const [x, y, z] = [16, 8, 0].map((shift) => float(bits[axis].shiftRight(shift).bitAnd(255)))
    return settle('vec3', vec3(x, y, z).sub(128).div(127))
  })
}

function outlineNormalMatrix(matrix: Mat3): Mat3 {
  const [x, y, z] = [0, 1, 2].map((index) => column(matrix, index))
  const handedness = y.cross(z).dot(x).sign()
  return settle('mat3', mat3(y.cross(z).mul(handedness), z.cross(x).mul(handedness), x.cross(y).mul(handedness)))
}

function outlineTurn(normals: Vec3[], from: Vec3, to: Vec3): Vec3[] {
  const between = directionOr(from.add(to), from)
  return normals.map((normal) => normal.reflect(from).reflect(between))
}

const outlineDirection = (vector: Vec2): Vec2 => vector.mul(vector.dot(vector).max(1e-30).inverseSqrt())

function outlineMitre(normals: Vec3[], facing: Float[], toEye: Vec3, span: Vec2): Vec2 {
  const passes = facing.map((own, at) =>
    float(own.greaterThan(0))
      .sub(float(facing[(at + 1) % 4].greaterThan(0)))
      .abs(),
  )
  const edges = normals.map((normal, at) => {
    const next = (at + 1) % 4
    const blended = normal.xy.mul(facing[next].abs()).add(normals[next].xy.mul(facing[at].abs()))
    return outlineDirection(span.mul(blended)).mul(passes[at])
  })
  const [total, count] = [settle('vec2', sum(edges)), settle('float', sum(passes))]
  const mitre = outlineDirection(total).mul(count.div(total.length().max(1e-6)).min(LONGEST_MITRE))

  const nearness = facing.map((own) => own.mul(own).add(1e-6).reciprocal())
  const normal = settle('vec3', sum(normals.map((each, at) => each.mul(nearness[at]))).div(sum(nearness)))
  normal.subAssign(toEye.mul(normal.dot(toEye)))
  return pick(count.greaterThan(0), mitre, outlineDirection(span.mul(normal.xy)).mul(normal.length()))
}

const outlineDepth = (normals: Vec3[], facing: Float[], shift: Vec2): Float =>
  normals
    .map((normal, at): Float => float(facing[at].lessThan(0)).mul(shift.dot(normal.xy)).div(facing[at].min(-1e-3)))
    .reduce((most, each) => most.max(each))
    .clamp(0, shift.length().mul(DEEPEST))

function outlineMarks(atRest: Vec3[], facing: Float[], isBorder: Bool, side: Float): Vec3 {
  const inSight = facing.map((own, at) => pick(isBorder, at % 2, step(-SLACK, own)))
  const least = facing.reduce((least, each) => least.min(each))
  const passes = pick(isBorder, step(0, facing[0].mul(side)), float(least.lessThan(SLACK)))
  return sum(atRest.map((normal, at): Vec3 => normal.mul(2.2).trunc().mul(inSight[at])))
    .sign()
    .mul(passes)
}

function outlineIsOnLine(marks: Vec3, pixels: Float): Bool {
  const [across, up] = [dFdx(marks), dFdy(marks)]
  const { x, y, z } = marks.abs().add(across.mul(across).add(up.mul(up)).sqrt().mul(pixels.add(0.5)))
  return x.max(y).max(z).greaterThan(0.999)
}

/** three keeps its own to itself. A skeleton too large for a buffer is followed by its normals alone. */
function skinMatrix(builder: NodeBuilder): Mat4 | undefined {
  const count = (builder.object as SkinnedMesh).skeleton?.bones.length
  if (!count || 64 * count > (builder as unknown as { getUniformBufferLimit(): number }).getUniformBufferLimit()) return
  const bones = referenceBuffer('skeleton.boneMatrices', 'mat4', count, null) as unknown as {
    element(at: unknown): Mat4
  }
  const [index, weight] = [
    typed<'uvec4'>(attribute('skinIndex', 'uvec4')),
    typed<'vec4'>(attribute('skinWeight', 'vec4')),
  ]
  const blended = sum(XYZW.map((axis) => typed<'float'>(bones.element(index[axis])).mul(weight[axis])))
  const own = (name: string): Mat4 => typed(reference(name, 'mat4', null))
  return own('bindMatrixInverse').mul(typed<'mat4'>(blended)).mul(own('bindMatrix'))
}

function hullParts(
  { blend: mode }: { blend: Blend },
  kind: HullKind,
): NodePart<UniformsOf<typeof outlineDefinition>>[] {
  const marks = typed<'vec4'>(varyingProperty('vec4', 'rn_marks'))
  let share: Float
  return [
    {
      vertex(vertex, $) {
        share = settle('float', masked(vertex, $.width))
      },

      varyings({ builder }, $) {
        const corner = vec4($.table.load(ivec2(int(vertexIndex).mod(ROW), int(vertexIndex).div(ROW)))).toVar()
        const atRest = outlineUnpack(corner)
        let normals = atRest
        let from: Vec3 = normalGeometry
        for (const matrix of [skinMatrix(builder), instanceMatrix(builder)]) {
          if (!matrix) continue
          const toMesh = outlineNormalMatrix(settle('mat3', mat3(matrix)))
          ;[from, ...normals] = [from, ...normals].map((normal) => toMesh.mul(normal))
        }
        for (const turn of turnsOf(builder)) [from, ...normals] = [from, ...normals].map(turn)
        if (builder.geometry.hasAttribute('normal'))
          normals = outlineTurn(normals, directionOr(from, vec3(0)), directionOr(normalLocal, vec3(0)))
        const toView = outlineNormalMatrix(settle('mat3', mat3(modelViewMatrix)))
        normals = normals.map((normal) => settle('vec3', toView.mul(normal).normalize()))

        const position = settle('vec3', modelViewMatrix.mul(vec4(positionLocal, 1)).xyz)
        const { w } = cameraProjectionMatrix.mul(vec4(position, 1)).toVar()
        const isPerspective = column(cameraProjectionMatrix, 2).w.equal(-1)
        const toEye = pick<'vec3'>(isPerspective, position.negate().normalize(), vec3(0, 0, 1))
        const facing = normals.map((normal) => settle('float', toEye.dot(normal)))
        const zoom = vec2(
          column(cameraProjectionMatrix, 0).x.mul(viewportSize.x.div(viewportSize.y)),
          column(cameraProjectionMatrix, 1).y,
        )
        const span = settle('vec2', vec2(2).div(zoom))
        const shift = settle('vec2', outlineMitre(normals, facing, toEye, span).mul(span).mul(w.mul(share)))
        if (kind !== 'solid') {
          const own = settle('vec3', outlineMarks(atRest, facing, corner.y.lessThan(0), $.side).mul(share.sign()))
          marks.assign(vec4(own, float(corner.x.lessThan(0))))
          shift.mulAssign(own.dot(own).sign())
        }
        const depth = settle(
          'float',
          outlineDepth(normals, facing, shift).add(span.y.mul(w).abs().mul($.width.max(0.002)).mul(0.5)),
        )
        position.addAssign(vec3(shift, 0))
        position.addAssign(pick<'vec3'>(isPerspective, position.normalize(), toEye.negate()).mul(depth))
        // From r188, three drops what nothing has read by the end of this step, unless it goes to a varying.
        typed<'vec3'>(varyingProperty('vec3', 'rn_hull')).assign(position)
        Object.assign(builder.context as object, { setupPositionView: () => position })
      },

      color(surface, $) {
        surface.albedo = blend(mode, surface.albedo, $.color)
        surface.glow = vec3(0)
        surface.unlit = float(1)
      },

      light(_, $) {
        if (kind === 'solid') return
        const isOff = outlineIsOnLine(marks.xyz, $.width.mul(viewportSize.y)).not()
        ;(kind === 'sheets' ? isOff.or(frontFacing.and(marks.w.lessThan(0.5))) : isOff).discard()
      },
    },
  ]
}

const hull = /* @__PURE__ */ hullDraw(hullParts)

/** A line of even width round a mesh: an inverted hull, which is one more draw. */
export class OutlineLayer extends tslLayer({ ...outlineDefinition, hull }, ({ view }) => [
  view === 'mask' ? { color: (surface) => void (surface.mask = float(1)) } : {},
]) {}
