import {
  CatmullRomCurve3,
  MathUtils,
  Quaternion,
  SphereGeometry,
  TorusGeometry,
  Vector3,
  type BufferGeometry,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { isTest } from '../../support/index.js'
import { between } from '../../support/Scatter.js'
import { INK, painted, sheet, withWave, type Point } from './shapes.js'

const [SKIN, BELLY, SUCKER, PIT, IRIS] = ['#f0482a', '#ffb27a', '#fff0d8', '#a8281e', '#ffd23c']
const FORWARD = new Vector3(0, 0, 1)

interface Arm {
  path: Point[]
  radius: number
  /** The radius of the spiral that it ends in. A positive one turns anticlockwise. */
  curl: number
}

// prettier-ignore
export const arms: Arm[] = [
  { radius: 0.95, curl: -1.15, path: [[-5.3, -1.2, 4], [-6, 0.8, 4], [-7.4, 3.2, 3.7], [-7.7, 6, 3.2], [-6.5, 8.3, 2.8]] },
  { radius: 0.8, curl: 1.05, path: [[2.2, -1.2, -2.5], [2.9, 1.6, -2.5], [3.7, 4.6, -2.4], [3.7, 7.6, -2], [2.4, 9.6, -1.6]] },
  { radius: 0.62, curl: 0.62, path: [[5.5, -1.2, 7], [6, 0.3, 7], [6.8, 1.5, 6.8], [7.1, 2.8, 6.6], [6.9, 3.7, 6.5]] },
  { radius: 0.55, curl: 0.5, path: [[2.7, -1.1, 4.6], [2.3, 0.3, 4.3], [1.9, 1.6, 3.5], [1.1, 2.7, 2.6], [0.2, 3, 2.2]] },
  { radius: 0.6, curl: -0.75, path: [[-8.6, -1.2, -12], [-9, 1, -12], [-9.9, 3, -12], [-9.7, 4.8, -12]] },
]

function spineOf({ path, curl }: Arm): CatmullRomCurve3 {
  const points = path.map((point) => new Vector3(...point))
  const step = points
    .at(-1)!
    .clone()
    .sub(points.at(-2)!)
    .setZ(0)
    .setLength(0.62 * Math.abs(curl))
  step.applyAxisAngle(FORWARD, 0.2 * Math.sign(curl))
  for (let index = 0; index < 17; index++) {
    step.applyAxisAngle(FORWARD, 0.5 * Math.sign(curl)).multiplyScalar(0.915)
    points.push(points.at(-1)!.clone().add(step))
  }
  return new CatmullRomCurve3(points)
}

function createArm(arm: Arm): BufferGeometry[] {
  const spine = spineOf(arm)
  const radiusAt = (along: number): number => arm.radius * (1 - 0.93 * along) * Math.min(80 * (1 - along), 1)
  /** From the spine to the skin. The belly is at 0: inside the curl, and turned a little to the camera. */
  function outwards(along: number, angle: number): Vector3 {
    const tangent = spine.getTangentAt(along)
    const inside = FORWARD.clone().cross(tangent).setLength(Math.sign(arm.curl))
    return inside.applyAxisAngle(tangent, angle + Math.sign(arm.curl) * (0.95 - 0.75 * along))
  }
  const skinAt = (along: number, angle: number): Vector3 =>
    spine.getPointAt(along).addScaledVector(outwards(along, angle), radiusAt(along))

  const skin = sheet(20, isTest ? 30 : 110, (u, v) => skinAt(v, 2 * Math.PI * u).toArray())
  const parts = [painted(skin, (u) => (Math.abs(u - 0.5) > 0.33 ? BELLY : SKIN))]
  for (let along = 0.03, side = 1; along < 0.93; side = -side) {
    const size = 0.27 * radiusAt(along)
    const sucker = new TorusGeometry(size, 0.42 * size, 5, isTest ? 4 : 12).scale(1, 1, 1.7)
    sucker.applyQuaternion(new Quaternion().setFromUnitVectors(FORWARD, outwards(along, 0.45 * side)))
    parts.push(painted(sucker.translate(...skinAt(along, 0.45 * side).toArray()), SUCKER))
    parts.push(painted(new SphereGeometry(0.55 * size, 6, 4).translate(...skinAt(along, 0.45 * side).toArray()), PIT))
    along += (1.65 * size) / spine.getLength()
  }
  return parts
}

/** It looks along +z. `side` is -1 or 1. */
function createEye(side: number): BufferGeometry[] {
  const cap = (radius: number, angle: number): BufferGeometry =>
    new SphereGeometry(radius, 28, 14, 0, 2 * Math.PI, 0, angle)
  const parts = [
    painted(new SphereGeometry(0.72, 28, 18), IRIS),
    painted(
      new SphereGeometry(0.4, 16, 12)
        .scale(0.36, 1, 0.4)
        .translate(0, 0, 0.6)
        .rotateY(-0.35 * side - 0.1),
      INK,
    ),
    painted(
      cap(0.88, 1.45)
        .rotateX(-0.2)
        .rotateZ(0.42 * side),
      SKIN,
    ),
    painted(cap(0.82, 1.2).rotateX(Math.PI + 0.25), SKIN),
  ]
  return parts.map((part) => part.translate(0, 1.75, 1.55).rotateY(0.62 * side))
}

function createHead(): BufferGeometry[] {
  // Each is a radius, a height, and how far back that ring lies.
  // prettier-ignore
  const rings: Point[] = [[3.3, -1.6, 0], [2.1, 0.3, 0], [1.85, 1.7, 0], [1.8, 2.9, 0.2], [2.3, 4.3, 0.7], [2.5, 5.7, 1.3], [2, 7, 1.9], [1, 7.7, 2.3], [0, 7.85, 2.4]]
  const profile = new CatmullRomCurve3(rings.map((ring) => new Vector3(...ring)))
  function skinAt(u: number, v: number): Point {
    const [{ x, y, z }, angle] = [profile.getPoint(v), 2 * Math.PI * (u - 0.5)]
    const radius = x * (1 + 0.09 * (1 - v) ** 1.3 * Math.abs(Math.sin(5 * angle)))
    return [radius * Math.sin(angle), y, radius * Math.cos(angle) - z]
  }
  MathUtils.seededRandom(7)
  // Steps of the golden ratio spread the warts evenly.
  const warts = Array.from({ length: isTest ? 0 : 130 }, (_, index) => {
    const [u, v, size] = [(index * 0.618) % 1, 0.4 + (0.5 * index) / 130, 0.05 + 0.13 * between(0, 1) ** 2]
    return painted(new SphereGeometry(size, 10, 7).translate(...skinAt(u, v)), BELLY)
  })
  return [painted(sheet(isTest ? 16 : 96, 48, skinAt), SKIN), ...warts, ...createEye(-1), ...createEye(1)].map((part) =>
    part.rotateY(-0.65).translate(6.5, 0.45, -1.2),
  )
}

/** The whole animal. It writhes more the higher it reaches. */
export const createBeast = (): BufferGeometry =>
  withWave(mergeGeometries([...createHead(), ...arms.flatMap(createArm)]), ({ x, y }, phase) => [
    0.035 * y * Math.sin(0.4 * y + 0.3 * x - phase),
    0.02 * y * Math.cos(0.45 * x - phase),
    0,
  ])
