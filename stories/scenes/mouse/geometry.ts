import {
  CatmullRomCurve3,
  Float32BufferAttribute,
  MathUtils,
  Mesh,
  Raycaster,
  TorusGeometry,
  TubeGeometry,
  Uint16BufferAttribute,
  Vector3,
} from 'three'
import { warped } from '../../support/foliage.js'
import { jointNames, restOf, type Joint } from './rig.js'
import {
  aim,
  ball,
  box,
  drum,
  merge,
  paint,
  put,
  QUARTER,
  SIDES,
  slab,
  turned,
  type Part,
} from '../../support/parts.js'

const [SCARLET, LEATHER, CHEESE, INK] = ['#e8283c', '#8a5238', '#ffc866', '#2a1c30']
const [FUR, PINK, TUNIC, STEEL] = ['#f6eee8', '#ffa8a8', '#3a78c8', '#e4f0fa']

/** Binds parts to a joint. Past a second joint, they blend over to that one. */
function skin([first, second = first]: Joint[], ...parts: Part[]): Part {
  const part = merge(parts)
  const { position } = part.attributes
  const [bend, point] = [restOf(second), new Vector3()]
  const along = bend.clone().sub(restOf(first)).normalize()
  const [indices, weights]: number[][] = [[], []]
  for (let i = 0; i < position.count; i++) {
    const past = MathUtils.smoothstep(point.fromBufferAttribute(position, i).sub(bend).dot(along), -0.12, 0.12)
    indices.push(jointNames.indexOf(first), jointNames.indexOf(second), 0, 0)
    weights.push(1 - past, past, 0, 0)
  }
  return part
    .setAttribute('skinIndex', new Uint16BufferAttribute(indices, 4))
    .setAttribute('skinWeight', new Float32BufferAttribute(weights, 4))
}

const ring = (color: string, radius: number, tube: number): Part => paint(color, new TorusGeometry(radius, tube, 8, 20))

/** A ball, drawn out in front to a snout. */
function createHead(): Part {
  const head = turned(
    FUR,
    [
      [0, -0.3],
      [0.19, -0.24],
      [0.31, -0.06],
      [0.29, 0.13],
      [0.17, 0.3],
      [0.08, 0.42],
      [0, 0.46],
    ],
    24,
  )
  head.rotateX(QUARTER).scale(1.13, 0.95, 1)
  return warped(head, (point) => point.setY(point.y + 1.07 - 0.45 * Math.max(point.z, 0) ** 2))
}

/** Sticks a part that faces +z on the head, where a ray from in front meets it. */
function onFace(head: Part, part: Part, x: number, y: number): Part {
  const [{ point, normal }] = new Raycaster(new Vector3(x, y, 1), new Vector3(0, 0, -1)).intersectObject(new Mesh(head))
  return part.lookAt(normal!).translate(point.x, point.y, point.z)
}

function createCape(): Part {
  const cloth = turned(
    SCARLET,
    [
      [0, 0.26],
      [0.3, 0.24],
      [0.36, 0.28],
      [0.29, 0.52],
      [0.18, 0.76],
      [0, 0.84],
    ],
    24,
  )
  warped(cloth, (point) => {
    const pleat = 1 + 0.2 * (0.84 - point.y) * Math.cos(6 * Math.atan2(point.x, point.z))
    point.set(point.x * pleat, point.y, 0.3 * point.z * pleat - 0.3 * (1.25 - point.y) + 0.5 * point.x ** 2)
  })
  return cloth
}

const createSword = (): Part =>
  merge(
    slab(
      STEEL,
      [
        [-0.045, 0.1],
        [0.045, 0.1],
        [0.06, 0.62],
        [0, 0.78],
        [-0.06, 0.62],
      ],
      0.03,
    ),
    box(CHEESE, [0.26, 0.05, 0.07], [0, 0.1, 0]),
    ball(CHEESE, 0.04, [0, -0.1, 0], 8),
  )

/** A round of cheese, holes and all. */
const createShield = (): Part =>
  merge(
    drum(CHEESE, 0.21, 0.2, 0.06, 20).rotateX(QUARTER),
    ring(LEATHER, 0.21, 0.028).translate(0, 0, 0.03),
    [
      [-0.07, 0.07, 0.05],
      [0.09, 0.02, 0.035],
      [-0.01, -0.1, 0.04],
    ].map(([x, y, radius]) => ball('#e08c30', [radius, radius, 0.008], [x, y, 0.06], 10)),
  )

/** The mouse's meshes by name, with vertex colours and skin weights. */
export function createParts(): Record<'Body' | 'Face' | 'Cape' | 'Sword' | 'Shield', Part> {
  const curl = [
    [0, 0.32, -0.15],
    [0, 0.18, -0.45],
    [0, 0.26, -0.78],
    [0, 0.55, -0.86],
    [0, 0.72, -0.98],
  ]
  const tail = new TubeGeometry(new CatmullRomCurve3(curl.map((point) => new Vector3(...point))), 18, 0.026, 6)

  const head = createHead()
  const limbs = (['L', 'R'] as const).flatMap((side) => {
    const sign = side === 'L' ? 1 : -1
    const ear = merge(
      ball(FUR, [0.25, 0.26, 0.06], [0, 0, 0], 24),
      ball(PINK, [0.18, 0.19, 0.04], [0, -0.01, 0.035], 20),
    )
    return [
      skin([`ear${side}`], put(ear, [sign * 0.34, 1.42, -0.05], [0, sign * 0.25, 0])),
      skin(
        [`arm${side}`],
        aim([sign * 0.12, 0.72, 0], [sign * 0.36, 0.72, 0], (length) => drum(TUNIC, 0.06, 0.078, length, 10)),
      ),
      skin([`hand${side}`], ball(FUR, 0.072, [sign * 0.41, 0.72, 0])),
      skin(
        [`leg${side}`],
        drum(FUR, 0.045, 0.07, 0.3, 8).translate(sign * 0.12, 0.08, 0),
        drum(LEATHER, 0.06, 0.08, 0.12, 10).translate(sign * 0.12, 0.06, 0),
        ball(LEATHER, [0.085, 0.065, 0.14], [sign * 0.12, 0.06, 0.05]),
      ),
    ]
  })

  const face = SIDES.flatMap((side) => {
    const eye = merge(ball(INK, [0.058, 0.082, 0.022]), ball('white', [0.022, 0.026, 0.008], [-0.01, 0.03, 0.019], 8))
    return [onFace(head, eye, side * 0.155, 1.14), onFace(head, ball(PINK, [0.06, 0.036, 0.008]), side * 0.25, 1.01)]
  })
  const collar = ring(SCARLET, 0.15, 0.062)
    .rotateX(QUARTER + 0.15)
    .translate(0, 0.79, 0)

  const Body = merge(
    limbs,
    skin(['head'], head, ball('#f0687c', [0.055, 0.045, 0.045], [0, 0.99, 0.46])),
    skin(
      ['hips', 'chest'],
      turned(
        TUNIC,
        [
          [0, 0.3],
          [0.24, 0.28],
          [0.27, 0.32],
          [0.22, 0.5],
          [0.18, 0.72],
          [0.08, 0.86],
        ],
        20,
      ),
      ring(LEATHER, 0.215, 0.03).rotateX(QUARTER).translate(0, 0.48, 0),
      box(CHEESE, [0.09, 0.08, 0.03], [0, 0.48, 0.245]),
    ),
    skin(['tail', 'tailTip'], paint(PINK, tail), ball(PINK, 0.026, [0, 0.72, -0.98], 6)),
  )
  return {
    Body,
    Face: skin(['head'], ...face),
    Cape: merge(skin(['chest'], collar), skin(['cape', 'hem'], createCape())),
    Sword: skin(['handR'], createSword().translate(-0.41, 0.72, 0)),
    Shield: skin(['handL'], put(createShield(), [0.45, 0.7, 0.07], [0, 0.6, 0])),
  }
}
