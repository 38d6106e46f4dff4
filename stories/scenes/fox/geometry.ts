import {
  Color,
  Float32BufferAttribute,
  LatheGeometry,
  MathUtils,
  SphereGeometry,
  SplineCurve,
  TorusGeometry,
  Uint16BufferAttribute,
  Vector2,
  Vector3,
  type BufferGeometry,
  type Vector3Tuple,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { jointNames, restOf, type Joint } from './rig.js'

export const foxColors = { fur: '#f0782c', cream: '#fff1dc', dark: '#35222b', scarf: '#1fa5a0' }

const { smoothstep } = MathUtils
/** How far to either side of a joint the skin bends. */
const BEND = 0.13

const ball = (at: Vector3Tuple, size: Vector3Tuple, segments: number): BufferGeometry =>
  new SphereGeometry(1, segments, segments * 0.75).scale(...size).translate(...at)

/** A closed shape that rises from the origin, through evenly spaced radii. */
function spindle(length: number, radii: number[]): BufferGeometry {
  const heights = radii.map((radius, i) => new Vector2(radius, length * (0.03 + (0.94 * i) / (radii.length - 1))))
  const profile = new SplineCurve([new Vector2(), ...heights, new Vector2(0, length)])
  return new LatheGeometry(profile.getPoints(28), 18)
}

/** Colours a part's vertices, and weights them along a chain of joints. */
function skin(part: BufferGeometry, chain: Joint[], paint: Color | ((point: Vector3) => Color)): BufferGeometry {
  const [colors, indices, weights]: number[][] = [[], [], []]
  const rests = chain.map(restOf)
  const point = new Vector3()
  for (let i = 0; i < part.attributes.position.count; i++) {
    point.fromBufferAttribute(part.attributes.position, i)
    colors.push(...(paint instanceof Color ? paint : paint(point)))
    const past = rests.map((rest, j) => {
      if (j === 0) return 1
      const along = rest
        .clone()
        .sub(rests[j - 1])
        .normalize()
      return smoothstep(point.clone().sub(rest).dot(along), -BEND, BEND)
    })
    for (let j = 0; j < 4; j++) {
      indices.push(jointNames.indexOf(chain[j] ?? chain[0]))
      weights.push((past[j] ?? 0) - (past[j + 1] ?? 0))
    }
  }
  return part
    .setAttribute('color', new Float32BufferAttribute(colors, 3))
    .setAttribute('skinIndex', new Uint16BufferAttribute(indices, 4))
    .setAttribute('skinWeight', new Float32BufferAttribute(weights, 4))
}

/** A fox in a scarf, two units tall, with vertex colours and skin weights. Dancers can share one. */
export function createFoxGeometry(colors = foxColors): BufferGeometry {
  const [fur, cream, dark, scarf] = [colors.fur, colors.cream, colors.dark, colors.scarf].map((hex) => new Color(hex))
  const furTo = (other: Color, distance: number): Color => fur.clone().lerp(other, smoothstep(distance, -0.02, 0.02))

  const torso = spindle(0.85, [0.14, 0.28, 0.3, 0.26, 0.21, 0.12]).translate(0, 0.43, 0)
  const tail = spindle(1.25, [0.05, 0.11, 0.21, 0.26, 0.24, 0.15, 0.025])
    .rotateX(-Math.PI / 2)
    .translate(0, 0.62, -0.15)
  const muzzle = spindle(0.32, [0.15, 0.15, 0.11, 0.055])
    .scale(1.2, 1, 0.8)
    .rotateX(Math.PI / 2)
    .translate(0, 1.45, 0.22)
  const collar = new TorusGeometry(0.19, 0.075, 10, 24).rotateX(Math.PI / 2 + 0.12).translate(0, 1.2, 0.01)
  const scarfEnd = spindle(0.4, [0.04, 0.07, 0.085, 0.07])
    .scale(1, 1, 0.4)
    .rotateZ(3.4)
    .rotateX(-0.3)
    .translate(0.09, 1.2, 0.22)

  const parts = [
    skin(torso, ['hips', 'chest'], ({ x, y, z }) => furTo(cream, Math.min(z, 0.18 - Math.hypot(x, (y - 0.85) * 0.6)))),
    skin(ball([0, 1.55, 0], [0.43, 0.35, 0.36], 48), ['head'], ({ x, y, z }) =>
      furTo(cream, Math.min(z + 0.1, 1.47 + 0.2 * Math.abs(x) - y)),
    ),
    skin(muzzle, ['head'], ({ x, y }) => furTo(cream, 1.47 + 0.5 * Math.abs(x) - y)),
    skin(ball([0, 1.475, 0.535], [0.052, 0.038, 0.04], 12), ['head'], dark),
    skin(tail, ['tail', 'tailMiddle', 'tailTip'], ({ x, y, z }) =>
      furTo(cream, -z - 1.02 + 0.04 * Math.cos(6 * Math.atan2(x, y - 0.62))),
    ),
    skin(collar, ['chest'], scarf),
    skin(scarfEnd, ['chest'], scarf),
  ]

  for (const [side, sign] of [
    ['L', 1],
    ['R', -1],
  ] as const) {
    const ear = (): BufferGeometry => spindle(0.5, [0.11, 0.16, 0.135, 0.08, 0.015]).scale(1, 1, 0.5)
    const onHead = (part: BufferGeometry): BufferGeometry => part.rotateZ(-sign * 0.35).translate(sign * 0.21, 1.72, 0)
    const cheek = spindle(0.26, [0.12, 0.11, 0.06, 0.01])
      .rotateZ(-sign * 1.85)
      .translate(sign * 0.29, 1.47, 0.04)
    const arm = spindle(0.64, [0.06, 0.085, 0.075, 0.068, 0.07, 0.088, 0.05])
      .rotateZ((-sign * Math.PI) / 2)
      .translate(sign * 0.12, 1.08, 0)
    const leg = spindle(0.68, [0.06, 0.075, 0.09, 0.13, 0.09]).translate(sign * 0.15, 0.04, 0)
    parts.push(
      skin(onHead(ear()), [`ear${side}`], ({ y }) => furTo(dark, y - 2.05)),
      skin(onHead(ear().scale(0.58, 0.62, 0.6).translate(0, 0.05, 0.05)), [`ear${side}`], cream),
      skin(cheek, ['head'], cream),
      skin(ball([sign * 0.175, 1.6, 0.31], [0.05, 0.072, 0.035], 16), ['head'], dark),
      skin(ball([sign * 0.175 + 0.014, 1.628, 0.338], [0.017, 0.02, 0.01], 8), ['head'], cream),
      skin(arm, [`arm${side}`, `forearm${side}`], ({ x }) => furTo(dark, Math.abs(x) - 0.56)),
      skin(leg, [`thigh${side}`, `shin${side}`], ({ y }) => furTo(dark, 0.26 - y)),
      skin(ball([sign * 0.15, 0.06, 0.06], [0.095, 0.065, 0.15], 16), [`foot${side}`], dark),
    )
  }
  return mergeGeometries(parts)
}
