// What the villagers have built, other than houses.
import { MathUtils, Vector3, type Vector3Tuple } from 'three'
import { between } from '../../support/Scatter.js'
import { pane, tiles } from './house.js'
import { palette } from './palette.js'
import { bounds, gate, walls } from './plan.js'
import {
  ball,
  beam,
  box,
  drum,
  merge,
  put,
  QUARTER,
  SIDES,
  slab,
  times,
  turned,
  vary,
  type Part,
} from '../../support/parts.js'

const { plaster, timber, wood, stone, terracotta, slate, cheese, scarlet, leaf } = palette
const WALL_HEIGHT = 1.75

/** A ring of blocks about y. */
const course = (count: number, radius: number, y: number, size: Vector3Tuple, offset = 0): Part[] =>
  times(count, (i) => box(vary(stone), size, [0, y, radius]).rotateY((2 * Math.PI * (i + offset)) / count))

export function createWall(): Part {
  const stretches = walls.flatMap(({ x, width, depth }) => [
    box(stone, [width, WALL_HEIGHT, depth], [x, WALL_HEIGHT / 2, 0]),
    ...times(width / 0.55, (i) =>
      box(
        vary(terracotta),
        [0.52, 0.14, 0.8],
        [x - width / 2 + 0.55 * (i + 0.5), WALL_HEIGHT + between(0.04, 0.09), 0],
        [0.15, 0, 0],
      ),
    ),
    ...times(44, (i) =>
      box(
        vary(stone, 0.3),
        [between(0.35, 0.6), 0.24, depth + 0.12],
        [x + (width - 1) * (i / 43 - 0.5), 0.25 + 0.3 * ((i * 3) % 5), 0],
      ),
    ),
  ])
  const ring = gate.radius + 0.2
  const piers = SIDES.flatMap((side) =>
    times(4, (i) => box(vary(stone, 0.2), [i % 2 ? 0.5 : 0.62, 0.43, 0.85], [side * ring, 0.22 + 0.45 * i, 0])),
  )
  const arch = times(9, (i) =>
    box(vary(stone, 0.2), [0.44, i === 4 ? 0.75 : 0.52, i === 4 ? 0.95 : 0.85], [0, ring, 0])
      .rotateZ(((i - 4) * Math.PI) / 9)
      .translate(0, 1.8, 0),
  )
  return merge(stretches, merge(piers, arch).translate(gate.x, 0, 0)).translate(0, 0, gate.z)
}

export const createTower = (): Part =>
  merge(
    drum(stone, 1.05, 0.88, 3.3, 20),
    times(16, (i) => box(vary(stone, 0.3), [0.4, 0.22, 0.14], [0, 0.3 + 0.18 * i, 1.01 - 0.009 * i]).rotateY(i * 2.4)),
    course(12, 0.95, 3.2, [0.2, 0.3, 0.3]),
    drum(plaster, 1.1, 1.12, 1.05, 20).translate(0, 3.33, 0),
    [-0.7, 0.45, 1.6].map((turn) => put(pane().scale(0.75, 0.75, 1), [0, 3.8, 1.09]).rotateY(turn)),
    put(pane().scale(0.6, 0.8, 1), [0, 2.1, 0.93]).rotateY(0.3),
    times(5, (i) => {
      const radius = (at: number): number => 1.5 * (1 - at / 5) ** 1.35
      return drum(vary(terracotta), radius(i) + 0.05, radius(i + 1), 0.46, 20).translate(0, 4.3 + 0.42 * i, 0)
    }),
    beam(timber, 0.04, [0, 6.3, 0], [0, 7.1, 0]),
    slab(
      scarlet,
      [
        [0, 6.7],
        [0.85, 6.82],
        [0, 7.08],
      ],
      0.03,
    ),
  )

export const createWell = (): Part =>
  merge(
    times(3, (row) => course(10, 0.66, 0.12 + 0.23 * row, [0.43, 0.21, 0.26], row / 2)).flat(),
    drum(slate, 0.6, 0.6, 0.5),
    SIDES.map((side) => beam(timber, 0.12, [side * 0.66, 0.6, 0], [side * 0.66, 1.95, 0])),
    beam(wood, 0.1, [-0.85, 1.4, 0], [0.85, 1.4, 0]),
    beam(timber, 0.025, [0, 1.4, 0], [0, 1.1, 0]),
    drum(wood, 0.12, 0.16, 0.24).translate(0, 0.88, 0),
    tiles(terracotta, (down) => [0.72 * down, 2.15 - 0.55 * down], 1.75, 3).rotateY(QUARTER),
  ).rotateY(-0.45)

const wheel = (radius: number, at: Vector3Tuple): Part =>
  put(
    turned(
      vary(cheese),
      [
        [0, 0],
        [0.85, 0],
        [1, 0.3],
        [0.85, 0.6],
        [0, 0.6],
      ],
      12,
    ).scale(radius, radius, radius),
    at,
  )

/** A cheesemonger's, under a striped awning. */
export const createStall = (): Part =>
  merge(
    times(3, (i) => box(vary(wood), [1.8, 0.22, 0.8], [0, 0.13 + 0.24 * i, 0])),
    box(timber, [2, 0.07, 0.95], [0, 0.75, 0]),
    SIDES.flatMap((side) =>
      SIDES.map((at) => beam(timber, 0.08, [side * 0.9, 0, at * 0.42], [side * 0.9, 2.05 - 0.17 * at, at * 0.42])),
    ),
    times(7, (i) => {
      const color = i % 2 ? plaster : scarlet
      const stripe = merge(
        box(color, [0.31, 0.05, 1.35], [0, 0, 0], [0.42, 0, 0]),
        ball(color, [0.155, 0.17, 0.03], [0, -0.3, 0.61], 10),
      )
      return stripe.translate(0.31 * (i - 3), 2.1, 0.05)
    }),
    times(3, (i) => wheel(0.3 - 0.04 * i, [-0.55, 0.79 + 0.17 * i, 0.1])),
    times(2, (i) => wheel(0.24, [0.1 + 0.02 * i, 0.79 + 0.15 * i, 0.15])),
    put(wheel(0.26, [0, 0, 0]), [0.62, 1.05, 0], [1.3, -0.3, 0]),
    times(2, (i) => wheel(0.42 - 0.07 * i, [1.05, 0.25 * i, 0.55])),
  )

/** Flags on a string that sags between two points. */
export function createBunting(from: Vector3Tuple, to: Vector3Tuple): Part {
  const count = Math.round(new Vector3(...from).distanceTo(new Vector3(...to)) / 0.48)
  const at = (i: number): Vector3Tuple => {
    const [x, y, z] = from.map((start, axis) => MathUtils.lerp(start, to[axis], i / count))
    return [x, y - 0.12 * i * (1 - i / count), z]
  }
  return merge(
    times(count, (i) => {
      const flag = slab(
        [scarlet, plaster, cheese, slate][i % 4],
        [
          [-0.16, 0],
          [0, -0.38],
          [0.16, 0],
        ],
        0.02,
      )
      return merge(
        beam(timber, 0.015, at(i), at(i + 1)),
        put(flag, at(i + 0.5), [between(-0.4, 0), 0, 2 * (at(i + 1)[1] - at(i)[1])]),
      )
    }),
  )
}

/** Marks how far the player can go: rails at the back, and hedges at the sides. */
export function createFence(): Part {
  const { left, right, far, near } = bounds
  const rails = times(18, (i) => {
    const [x, z] = [left - 1.5 + 1.5 * i, far - 0.55]
    return merge(
      box(wood, [0.15, 1, 0.15], [x, 0.48, z], [0, 0, between(-0.08, 0.08)]),
      [0.4, 0.75].map((y) => beam(wood, 0.08, [x, y, z], [x + 1.5, y + between(-0.06, 0.06), z])),
    )
  })
  const hedges = [left - 1.2, right + 1.2].flatMap((x) =>
    times(20, (i) => ball(vary(leaf), between(0.7, 0.95), [x, 0.3, MathUtils.lerp(far, near + 1, i / 19)], 10)),
  )
  return merge(rails, hedges)
}
