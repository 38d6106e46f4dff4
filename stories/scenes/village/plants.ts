import { CircleGeometry, Color, PlaneGeometry, Vector3, type Vector3Tuple } from 'three'
import { gradient, tinted, warped } from '../../support/foliage.js'
import { between } from '../../support/Scatter.js'
import { palette } from './palette.js'
import { aim, ball, drum, merge, paint, put, times, turned, vary, type Part } from '../../support/parts.js'

/** A ball of leaves, with smaller ones over it to scallop its outline. */
function clump(color: string, radius: number, at: Vector3Tuple): Part {
  const tufts = times(16, (i) => {
    const { x, y, z } = new Vector3().setFromSphericalCoords(0.78 * radius, Math.acos(0.95 - i * 0.11), i * 2.4 + at[0])
    return ball(vary(color, 0.06), radius * between(0.28, 0.4), [x, y, z], 9)
  })
  return merge(ball(color, 0.9 * radius), tufts)
    .scale(1.05, 0.9, 1.05)
    .translate(...at)
}

export function createTree(leaves: string): Part {
  const boughs: Vector3Tuple[] = [
    [-1.15, 2.9, 0.2],
    [1.1, 2.75, 0.3],
    [-0.15, 3.75, 0],
    [0.3, 3, -0.9],
  ]
  const trunk = turned(
    palette.timber,
    [
      [0.48, 0],
      [0.27, 0.3],
      [0.2, 1.1],
      [0.22, 1.8],
      [0.1, 2.2],
    ],
    10,
  )
  return merge(
    warped(trunk, (point) => point.setX(point.x + 0.12 * Math.sin(1.8 * point.y))),
    boughs.flatMap((end) => [
      aim([0, 1.6, 0], end, (length) => drum(palette.timber, 0.16, 0.07, length, 7)),
      clump(leaves, between(0.95, 1.1), end),
    ]),
  )
}

export const createBush = (color: string): Part => clump(color, 0.6, [0, 0.3, 0])

export const createCypress = (): Part =>
  merge(
    drum(palette.timber, 0.14, 0.12, 0.5, 6),
    times(4, (i) => {
      const tier = turned(
        vary(palette.pine),
        [
          [0, 0],
          [0.5, 0.2],
          [0.6, 0.7],
          [0.33, 1.5],
          [0, 2.2],
        ],
        10,
      )
      return put(tier.scale(1 - 0.16 * i, 1 - 0.08 * i, 1 - 0.16 * i), [i % 2 ? 0.07 : -0.05, 0.3 + 0.75 * i, 0])
    }),
  )

/** Lit as the ground is, so that a field is one mass of colour. The camera never turns, so one face is enough. */
function upright(part: Part): Part {
  const { normal } = part.attributes
  for (let i = 0; i < normal.count; i++) normal.setXYZ(i, 0, 1, 0)
  return part
}

/** A fan of blades, 1 tall, in greys for the instance's colour to tint. */
export function createTuft(): Part {
  const shade = gradient('#6c9ca4', '#c4dcc8', '#ffffe8')
  const blades = times(5, (i) => {
    const [lean, height] = [0.17 * (i - 2), [0.7, 0.92, 1, 0.8, 0.62][i]]
    const blade = paint('white', new PlaneGeometry(0.13, 1, 1, 3).translate(0, 0.5, 0))
    tinted(blade, ({ y }) => shade(y).multiplyScalar(i % 2 ? 0.74 : 1))
    return warped(blade, (point) => {
      const { x, y } = point
      point.set(x * (1 - y ** 2.5) + lean * (0.6 + 1.3 * y * y), height * y, 0.1 * (i % 2 ? -1 : 1))
    })
  })
  return upright(merge(blades))
}

export function createFlower(): Part {
  const petals = times(5, (i) => paint('white', new CircleGeometry(0.062, 6).translate(0, 0.078, 0).rotateZ(i * 1.257)))
  const head = merge(petals, paint('#ffb52e', new CircleGeometry(0.045, 6).translate(0, 0, 0.01)))
  const stem = paint(new Color(palette.leaf), new PlaneGeometry(0.025, 1, 1, 2).translate(0, 0.5, 0))
  return upright(merge(stem, put(head, [0, 1, 0.02], [-0.4, 0, 0])))
}
