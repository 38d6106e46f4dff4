// Sway, in TSL. It follows shaders/sway.glsl step for step.
import {
  float,
  If,
  int,
  ivec2,
  Loop,
  mat3,
  mix,
  modelNormalMatrix,
  positionGeometry,
  positionLocal,
  smoothstep,
  tangentLocal,
  varyingProperty,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import type { Node } from 'three/webgpu'
import { followShape } from '../../scene/follow-shape.js'
import { masked, type Vertex } from '../../webgpu/part.js'
import { turnNormals } from '../../webgpu/turns.js'
import { tslLayer } from '../../webgpu/layer-class.js'
import { instanceId, instanceMatrix, meshToWorld } from '../../webgpu/instance.js'
import { column, pick } from '../../webgpu/lib/math.js'
import {
  typed,
  type Float,
  type Mat3,
  type Mat4,
  type UniformsOf,
  type Vec2,
  type Vec3,
  type Vec4,
} from '../../webgpu/types.js'
import { PER_ROW, TEXELS } from './plant-table.js'
import { swayDefinition } from './definition.js'

type Uniforms = UniformsOf<typeof swayDefinition>

/** A turn by `angle` in the plane of `up` and `side`, from the first towards the second. */
type Turn = { up: Vec3; side: Vec3; angle: Float }
type Bend = { move: Vec3; turn: Turn; weight: Float }

/** The plant that a vertex is part of. An instance's is given in the instance's space, and any other in its own. */
interface Plant {
  point: Vec3
  toWorld: Mat4
  axes: Mat3
  level: Vec4
  origin: Vec3
  stem: Vec3
  ends: Vec2
  slender: Float
  seed: Float
}

const identity = (): Mat3 => mat3(1, 0, 0, 0, 1, 0, 0, 0, 1)

/** `mesh` says nothing of where a skin or a prop on a bone rests, so those take `toPlant` and `toWorld`. */
function swayPlant($: Uniforms, mesh: Mat4, instance: Mat4 | undefined, isSprite: boolean): Plant {
  const point = instance ? positionGeometry : $.toPlant.mul(vec4(positionGeometry, 1)).xyz
  const toWorld = instance ? mesh.mul(instance) : isSprite ? mesh.mul($.toPlant.inverse()) : $.toWorld
  // The seed changes quickly between instances, but gently as a whole mesh travels.
  const seed = (instance ? column(instance, 3).xyz : vec3(0)).dot(vec3(37.1, 23.3, 51.7)).add($.traits.y)
  return {
    point: point.toVar(),
    toWorld: toWorld.toVar(),
    axes: identity().toVar(),
    level: vec4(0, 1, 0, 0).toVar(),
    origin: vec3(0).toVar(),
    stem: vec3($.stem.x, 0, $.stem.z).toVar(),
    ends: $.stem.yw.toVar(),
    slender: $.traits.x.toVar(),
    seed: seed.toVar(),
  }
}

/** Makes an instance part of the plant that the table names for it. */
function swayJoin(plant: Plant, { table }: Uniforms, id: Node<'int'>): void {
  const first = ivec2(id.bitAnd(PER_ROW - 1).mul(TEXELS), id.shiftRight(Math.log2(PER_ROW))).toVar()
  const [x, y, z, level, origin, stem] = Array.from({ length: TEXELS }, (_, i) =>
    vec4(table.load(first.add(ivec2(i, 0)))).toVar(),
  )
  plant.axes.assign(mat3(x.xyz, y.xyz, z.xyz))
  plant.level.assign(level)
  plant.origin.assign(origin.xyz)
  plant.stem.assign(stem.xyz)
  plant.ends.assign(vec2(y.w, stem.w))
  plant.slender.assign(origin.w)
  // Joined parts take the seed of a plain mesh that stands here.
  const seed = plant.toWorld.mul(vec4(origin.xyz, 1)).xyz.dot(vec3(1.3, 0.7, 1.9))
  plant.seed.assign(pick(x.w.greaterThan(0), seed, plant.seed))
}

/** From the plant's axes to the space of `positionLocal`. */
function swayToMesh(plant: Plant, mesh: Mat3, instance: Mat4 | undefined): Mat3 {
  if (instance) return mat3(instance).mul(plant.axes)
  // A mesh that is scaled flat has no inverse.
  const toMesh = identity().toVar()
  If(mesh.determinant().notEqual(0), () => void toMesh.assign(mesh.inverse().mul(mat3(plant.toWorld))))
  return toMesh
}

/** The y at which bending starts, and the length over which it bends. */
function swaySpan(ends: Vec2, span: Vec4): Vec2 {
  const root = pick(span.z.greaterThan(0), span.x, ends.x)
  return vec2(root, pick(span.w.greaterThan(0), span.y, ends.y.sub(root)).max(1e-6)).toVar()
}

const swayRise = ({ level, point }: Plant, span: Vec2): Float => level.dot(vec4(point, 1)).sub(span.x)

/** How far the wind moves a tip, in amplitudes: x along it, y across it. With no wave, gust or flutter it is sin(time). */
function swayWind({ phases, gust, flutter }: Uniforms, place: Vec2, variety: Float): Vec2 {
  const TURN = 6.2831853
  const { x, y } = place.mul(TURN)
  const wave = phases.x.sub(x).add(flutter.mul(1.5).mul(variety)).sin()

  // Two long swells cross the field at a slant. Where they meet, plants lean and stay down.
  const swells = phases.y
    .sub(x.mul(0.23))
    .add(y.mul(0.09))
    .sin()
    .add(phases.z.sub(x.mul(0.14)).sub(y.mul(0.13)).sin())
  const gusting = smoothstep(-1, 1.8, swells).mul(1.4).add(0.1).add(wave.mul(0.35))

  const quiver = phases.w.add(variety.mul(9))
  return vec2(mix(wave, gusting, gust), 0).add(vec2(quiver.sin(), quiver.add(phases.x).cos()).mul(flutter.mul(0.2)))
}

/** How far pushers move the tip of a stem, in its own lengths. */
function swayPush({ pushers, pusherCount, pushRadius }: Uniforms, foot: Vec3, up: Vec3, height: Float): Vec3 {
  const push = vec3(0).toVar()
  Loop(int(pusherCount), ({ i }) => {
    const fromFoot = foot.sub(pushers.element(i))
    const away = fromFoot.add(up.mul(fromFoot.dot(up).negate().clamp(0, height)))
    const reach = away.length()
    push.addAssign(away.mul(smoothstep(0.35, 1, reach.div(pushRadius)).oneMinus().div(reach.add(1e-6))))
  })
  return push
}

function swayTurn(vector: Vec3, { up, side, angle }: Turn): Vec3 {
  const [rise, run] = [vector.dot(up), vector.dot(side)]
  const [s, c] = [angle.sin(), angle.cos().sub(1)]
  return vector.add(side.mul(s.mul(rise).add(c.mul(run)))).add(up.mul(c.mul(rise).sub(s.mul(run))))
}

/** The angle at the tip that moves it sideways by `travel` stem lengths: the first terms of swayArc, inverted. */
function swayTipAngle(travel: Float, k: Float): Float {
  const MOST = 1.9
  const angle = travel.mul(k.add(1)).min(MOST)
  const a2 = angle.mul(angle)
  return angle.mul(a2.mul(k.add(1)).div(k.mul(18).add(6)).mul(a2.mul(0.3).add(1)).add(1)).min(MOST)
}

/** Where a stem whose angle grows as its length to the power k ends: sideways (x) and lower (y), per unit of length. */
function swayArc(angle: Float, k: Float): Vec2 {
  const a2 = angle.mul(angle)
  const powers = vec4(1, a2, a2.mul(a2), a2.mul(a2).mul(a2))
  const sideways = powers.dot(vec4(1, -1 / 6, 1 / 120, -1 / 5040).div(vec4(1, 3, 5, 7).mul(k).add(1)))
  const lower = powers.xyz.dot(vec3(1 / 2, -1 / 24, 1 / 720).div(vec3(2, 4, 6).mul(k).add(1)))
  return vec2(angle.mul(sideways), a2.mul(lower))
}

/** The wind at a point of the world, as the tip's travel along `direction` and across it. */
function swayTravel($: Uniforms, foot: Vec3, variety: Float): Vec3 {
  const across = vec3($.direction.z.negate(), 0, $.direction.x)
  const wind = swayWind($, vec2(foot.dot($.direction), foot.dot(across)).mul($.waves), variety)
  return $.direction.mul(wind.x).add(across.mul(wind.y))
}

/** 1 above the root, and 0 at it or below. The margin keeps rounding from lifting the lowest vertices. */
const swayShearWeight = (plant: Plant, span: Vec2): Float =>
  pick(swayRise(plant, span).greaterThan(plant.ends.y.sub(plant.ends.x).mul(1e-6)), 1, 0)

/** Bends a plant. `move` is how far its point moves in the world. */
function swayBend($: Uniforms, plant: Plant, span: Vec2, share: Float): Bend {
  // 1. The stem, in the world.
  const { toWorld } = plant
  const [rise, axis] = [swayRise(plant, span), column(plant.axes, 1)]
  const below = plant.point.sub(axis.mul(rise))
  const base = mix(below, plant.stem.add(axis.mul(span.x)), plant.slender)
  const foot = toWorld.mul(vec4(base, 1)).xyz.toVar()
  const upward = mat3(toWorld).mul(axis)
  const scale = upward.length().add(1e-12)
  const height = span.y.mul(scale).toVar()
  const up = upward.div(scale).toVar()

  // 2. Where its tip is asked to go, square to the stem. Near a pusher the wind gives way.
  const push = swayPush($, foot, up, height)
  const gain = $.amplitude.div(height).clamp(-1e3, 1e3).mul(push.length().oneMinus().max(0))
  const asked = swayTravel($, foot, plant.seed.sin()).mul(gain).add(push.mul(0.8)).mul(share)
  const travel = asked.sub(up.mul(asked.dot(up)))
  const side = travel.div(travel.length().add(1e-9)).toVar()

  // 3. Follow the arc up to this point's height.
  const k = $.stiffness.sub(1)
  const along = rise.div(span.y).saturate()
  const curve = pick(along.greaterThan(0), along.pow(k), 0)
  const turn = { up, side, angle: swayTipAngle(travel.length(), k).mul(curve).toVar() }
  const arc = swayArc(turn.angle, k).mul(along).mul(height)

  // 4. What lies beside the stem, or above its end, turns with it.
  const offset = mat3(toWorld)
    .mul(below.sub(base))
    .add(up.mul(rise.sub(span.y).max(0).mul(scale)))
  const move = side.mul(arc.x).sub(up.mul(arc.y)).add(swayTurn(offset, turn)).sub(offset).toVar()
  return { move, turn, weight: along.mul(curve) }
}

/** Moves the vertex, and returns its weight. */
function sway(mode: 'bend' | 'shear', $: Uniforms, vertex: Vertex): Float {
  const { builder } = vertex
  const share = masked(vertex, $.strength)
  const [instance, mesh] = [instanceMatrix(builder), meshToWorld(builder)]
  const plant = swayPlant($, mesh, instance, 'isSprite' in builder.object)
  if (instance) If($.traits.z.greaterThan(0), () => swayJoin(plant, $, instanceId(builder)))
  const span = swaySpan(plant.ends, $.span)

  if (mode === 'shear') {
    const weight = swayShearWeight(plant, span)
    const travel = swayTravel($, plant.toWorld.mul(vec4(plant.origin, 1)).xyz, plant.seed.sin())
    positionLocal.addAssign(swayToMesh(plant, mat3(mesh), instance).mul(travel).mul($.amplitude.mul(weight).mul(share)))
    return weight
  }

  const { move, turn, weight } = swayBend($, plant, span, share)
  const toMesh = 'isSprite' in builder.object ? mat3(mesh).inverse() : modelNormalMatrix.transpose()
  positionLocal.addAssign(pick(turn.angle.notEqual(0), toMesh.mul(move), vec3(0)))
  const toLocal = mat3(mesh).transpose()
  turnNormals(builder, (normal) => toLocal.mul(swayTurn(modelNormalMatrix.mul(normal), turn)))
  if (builder.geometry.hasAttribute('tangent'))
    tangentLocal.assign(toMesh.mul(swayTurn(mat3(mesh).mul(tangentLocal), turn)))
  return weight
}

/** Plants that move in the wind, with their shadows. After Godotneers. */
export class SwayLayer extends tslLayer(
  swayDefinition,
  ({ mode, view }) => {
    if (view === 'result') return [{ vertex: (vertex, $) => void sway(mode, $, vertex) }]
    // The weight takes up a varying only while it is on view.
    const weight = typed<'float'>(varyingProperty('float'))
    return [
      {
        vertex: (vertex, $) => void weight.assign(sway(mode, $, vertex)),
        color: (surface) => void (surface.mask = float(weight)),
      },
    ]
  },
  { attach: followShape },
) {}
