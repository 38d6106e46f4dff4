// Sway, in TSL. It follows shaders/sway.glsl step for step.
import {
  float,
  int,
  Loop,
  mat3,
  mix,
  modelNormalMatrix,
  normalLocal,
  positionGeometry,
  positionLocal,
  smoothstep,
  tangentLocal,
  varyingProperty,
  vec2,
  vec3,
  vec4,
} from 'three/tsl'
import type { NodeBuilder } from 'three/webgpu'
import { defineLayer } from '../../core/webgpu/define-layer.js'
import { instanceMatrix, meshToWorld } from '../../core/webgpu/instance.js'
import { column, pick } from '../../core/webgpu/lib/math.js'
import { typed, type Float, type Mat4, type UniformsOf, type Vec2, type Vec3 } from '../../core/webgpu/types.js'
import { swayTechnique } from './technique.js'

type Uniforms = UniformsOf<typeof swayTechnique>

/** A turn by `angle` in the plane of `up` and `side`, from the first towards the second. */
type Turn = { up: Vec3; side: Vec3; angle: Float }
type Bend = { move: Vec3; turn: Turn; weight: Float }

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

/** A number from -1 to 1 for each plant. It changes quickly between instances, but gently as a whole mesh travels. */
const swayVariety = (inMesh: Vec3, meshPhase: Float): Float =>
  inMesh
    .dot(vec3(37.1, 23.3, 51.7))
    .add(meshPhase)
    .sin()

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

/** Bends a plant. `move` is how far `point`, which lies `rise` above the foot, moves in the world. */
function swayBend($: Uniforms, point: Vec3, rise: Float, toWorld: Mat4, variety: Float): Bend {
  // 1. The stem, in the world.
  const { stem, axis } = $
  const below = point.sub(axis.xyz.mul(rise))
  const base = mix(below, stem.xyz, stem.w)
  const foot = toWorld.mul(vec4(base, 1)).xyz.toVar()
  const upward = mat3(toWorld).mul(axis.xyz)
  const scale = upward.length().add(1e-12)
  const height = axis.w.mul(scale).toVar()
  const up = upward.div(scale).toVar()

  // 2. Where its tip is asked to go, square to the stem. Near a pusher the wind gives way.
  const push = swayPush($, foot, up, height)
  const gain = $.amplitude.div(height).clamp(-1e3, 1e3).mul(push.length().oneMinus().max(0))
  const asked = swayTravel($, foot, variety).mul(gain).add(push.mul(0.8)).mul($.strength)
  const travel = asked.sub(up.mul(asked.dot(up)))
  const side = travel.div(travel.length().add(1e-9)).toVar()

  // 3. Follow the arc up to this point's height.
  const k = $.stiffness.sub(1)
  const along = rise.div(axis.w).saturate()
  const curve = pick(along.greaterThan(0), along.pow(k), 0)
  const turn = { up, side, angle: swayTipAngle(travel.length(), k).mul(curve).toVar() }
  const arc = swayArc(turn.angle, k).mul(along).mul(height)

  // 4. What lies beside the stem, or above its end, turns with it.
  const offset = mat3(toWorld)
    .mul(below.sub(base))
    .add(up.mul(rise.sub(axis.w).max(0).mul(scale)))
  const move = side.mul(arc.x).sub(up.mul(arc.y)).add(swayTurn(offset, turn)).sub(offset).toVar()
  return { move, turn, weight: along.mul(curve) }
}

/** Moves the vertex, and returns its weight. */
function sway(mode: 'bend' | 'shear', $: Uniforms, builder: NodeBuilder): Float {
  const [instance, mesh] = [instanceMatrix(builder), meshToWorld(builder)]
  const toWorld = (instance ? mesh.mul(instance) : mesh).toVar()
  const rise = $.ground.dot(vec4(positionGeometry, 1))
  const variety = swayVariety(instance ? column(instance, 3).xyz : vec3(0), $.meshPhase)

  if (mode === 'shear') {
    const weight = pick(rise.greaterThan(0), 1, 0)
    const travel = swayTravel($, toWorld.mul(column($.fromOwner, 3)).xyz, variety)
    const ownerToMesh = instance ? mat3(instance).mul(mat3($.fromOwner)) : mat3($.fromOwner)
    positionLocal.addAssign(ownerToMesh.mul(travel).mul($.amplitude.mul(weight).mul($.strength)))
    return weight
  }

  const { move, turn, weight } = swayBend($, positionGeometry, rise, toWorld, variety)
  const toMesh = 'isSprite' in builder.object ? mat3(mesh).inverse() : modelNormalMatrix.transpose()
  positionLocal.addAssign(pick(turn.angle.notEqual(0), toMesh.mul(move), vec3(0)))
  if (builder.geometry.hasAttribute('normal')) {
    normalLocal.assign(
      mat3(mesh)
        .transpose()
        .mul(swayTurn(modelNormalMatrix.mul(normalLocal), turn)),
    )
  }
  if (builder.geometry.hasAttribute('tangent'))
    tangentLocal.assign(toMesh.mul(swayTurn(mat3(mesh).mul(tangentLocal), turn)))
  return weight
}

/** Plants that move in the wind, with their shadows. After Godotneers. */
export class SwayLayer extends defineLayer(
  swayTechnique,
  ({ mode, view }) => {
    if (view === 'result') return [{ vertex: ($, builder) => void sway(mode, $, builder) }]
    // The weight takes up a varying only while it is on view.
    const weight = typed<'float'>(varyingProperty('float'))
    return [{ vertex: ($, builder) => void weight.assign(sway(mode, $, builder)), color: () => float(weight) }]
  },
  { movesVertices: true },
) {}
