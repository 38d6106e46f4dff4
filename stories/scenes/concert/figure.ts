import {
  BufferAttribute,
  BufferGeometry,
  CatmullRomCurve3,
  LatheGeometry,
  MathUtils,
  SplineCurve,
  Vector2,
  Vector3,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { routine, type Pose } from './routine.js'

const outline = (...points: [number, number][]): SplineCurve =>
  new SplineCurve(points.map((point) => new Vector2(...point)))

/** Radius and height: hem, knees, hips, waist, chest, shoulders, neck, head and a swept-up knot of hair. */
// prettier-ignore
const silhouette = outline(
  [0.43, 0], [0.35, 0.12], [0.24, 0.34], [0.165, 0.62], [0.19, 0.9], [0.175, 1.04], [0.108, 1.2], [0.145, 1.36],
  [0.165, 1.47], [0.1, 1.53], [0.04, 1.575], [0.038, 1.63], [0.074, 1.68], [0.09, 1.76], [0.072, 1.83], [0.04, 1.865],
  [0.052, 1.91], [0, 1.96],
)

/** Radius and share of the length: shoulder, elbow, wrist and hand. */
// prettier-ignore
const sleeve = outline(
  [0.03, 0], [0.054, 0.1], [0.044, 0.3], [0.034, 0.48], [0.034, 0.58], [0.019, 0.79], [0.029, 0.88], [0, 1],
)

const [HIPS, SHOULDERS, PLEATS] = [0.98, 1.465, 7]
const BONES = [0.3, 0.28, 0.19]

/** How far the spine is from upright at a height. */
function swayAt(height: number, { x: hips, y: shoulders }: Vector3): number {
  const bell = (middle: number, width: number): number => Math.exp(-(((height - middle) / width) ** 2))
  return hips * (bell(HIPS, 0.33) - 1.2 * bell(0, 0.35)) + shoulders * (height / SHOULDERS) ** 3
}

/** Turns an outline, then lets `bend` move each vertex. */
function turn(profile: Vector2[], sides: number, bend: (point: Vector3) => void): BufferGeometry {
  const geometry = new LatheGeometry(profile, sides, Math.PI)
  const { position } = geometry.attributes
  const point = new Vector3()
  for (let index = 0; index < position.count; index++) {
    bend(point.fromBufferAttribute(position, index))
    position.setXYZ(index, point.x, point.y, point.z)
  }
  return geometry
}

function gown({ body }: Pose, detail: number): BufferGeometry {
  return turn(silhouette.getPoints(34 * detail), 28 * detail, (point) => {
    const { x, y, z } = point
    const loose = Math.max(1 - y / 0.7, 0) ** 1.5
    const pleat = Math.sin(PLEATS * Math.atan2(x, z) + 3 * y + 20 * body.x)
    const flare = 1 + loose * (0.3 * body.z + 0.17 * pleat)
    const depth = 1 - 0.3 * MathUtils.smoothstep(y, 0.3, 1) + 0.35 * MathUtils.smoothstep(y, 1.5, 1.6)
    const lift = loose ** 2 * body.z * (0.045 * (1 + pleat) + 2.5 * Math.max(-x * body.x, 0))
    point.set(x * flare + swayAt(y, body), y + lift, z * flare * depth)
  })
}

function arm({ body }: Pose, angles: Vector3, side: number, detail: number): BufferGeometry {
  const spine = swayAt(SHOULDERS, body)
  const joints = [new Vector3(spine + 0.05 * side, SHOULDERS - 0.04, 0), new Vector3(spine + 0.15 * side, SHOULDERS, 0)]
  angles.toArray().forEach((angle, bone) => {
    const direction = new Vector3(side * Math.sin(angle), -Math.cos(angle), 0.15)
    joints.push(direction.setLength(BONES[bone]).add(joints.at(-1)!))
  })
  const path = new CatmullRomCurve3(joints)
  return turn(sleeve.getPoints(14 * detail), 7 * detail, (point) => {
    const { x, y, z } = point
    const along = MathUtils.clamp(y, 0, 1)
    const tangent = path.getTangentAt(along)
    path.getPointAt(along, point).add({ x: x * tangent.y, y: -x * tangent.x, z })
  })
}

function figure(pose: Pose, detail: number): BufferGeometry {
  const parts = [gown(pose, detail), arm(pose, pose.left, -1, detail), arm(pose, pose.right, 1, detail)]
  const geometry = mergeGeometries(parts)
  geometry.computeVertexNormals()
  return geometry
}

/** A dancer in a fishtail gown, about 2 high, with one morph target for each pose of the routine. */
export function createDancer(detail: number): BufferGeometry {
  const poses = routine.map((pose) => figure(pose, detail))
  const dancer = poses[1].clone()
  for (const name of ['position', 'normal'] as const) {
    const rest = dancer.attributes[name].array
    const stepTo = ({ attributes }: BufferGeometry) => attributes[name].array.map((value, index) => value - rest[index])
    dancer.morphAttributes[name] = poses.map((pose) => new BufferAttribute(stepTo(pose), 3))
  }
  // WebGPURenderer morphs instances only by relative targets.
  dancer.morphTargetsRelative = true
  return dancer
}
