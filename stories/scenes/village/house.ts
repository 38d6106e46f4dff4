import type { Vector2Tuple } from 'three'
import { warped } from '../../support/foliage.js'
import { between } from '../../support/Scatter.js'
import { palette } from './palette.js'
import type { houses } from './plan.js'
import {
  ball,
  beam,
  box,
  doorway,
  merge,
  put,
  QUARTER,
  SIDES,
  slab,
  times,
  vary,
  type Part,
} from '../../support/parts.js'

const { plaster, timber, wood, stone, lamp, leaf, blossom } = palette
const STOREY = 1.9

/** Faces +z. */
export const pane = (): Part =>
  merge(
    slab(timber, doorway(0.33, 0.86), 0.14).translate(0, -0.43, 0),
    slab(lamp, doorway(0.25, 0.7), 0.17).translate(0, -0.35, 0),
    box(timber, [0.045, 0.72, 0.2], [0, 0, 0]),
    box(timber, [0.52, 0.045, 0.2], [0, 0, 0]),
  )

const shuttered = (color: string): Part =>
  merge(
    pane(),
    SIDES.map((side) => box(color, [0.24, 0.7, 0.06], [side * 0.46, -0.04, 0.1], [0, -side * 0.4, 0])),
    box(wood, [0.85, 0.18, 0.26], [0, -0.52, 0.14]),
    times(4, (i) => ball(i % 2 ? leaf : blossom, between(0.12, 0.16), [0.21 * i - 0.31, -0.38, 0.2], 7)),
  )

const door = (color: string): Part =>
  merge(
    slab(stone, doorway(0.6, 1.68), 0.2),
    times(4, (i) => box(timber, [0.02, 1.25, 0.28], [0.18 * i - 0.27, 0.7, 0])),
    slab(color, doorway(0.46, 1.54), 0.26),
    ball(lamp, 0.055, [0.33, 0.7, 0.17], 6),
    box(stone, [1.3, 0.14, 0.6], [0, 0.07, 0.25]),
  )

/** Rows of tiles down a slope, which runs from the ridge at 0 to the eaves at 1. */
export function tiles(color: string, slope: (down: number) => Vector2Tuple, depth: number, rows: number): Part {
  const across = Math.round(depth / 0.58)
  const half = times(rows, (row) => {
    const [[x0, y0], [x1, y1]] = [slope(row / rows), slope((row + 1) / rows)]
    const [length, pitch] = [Math.hypot(x1 - x0, y1 - y0), Math.atan2(y1 - y0, x1 - x0)]
    const count = across + (row % 2)
    return times(count, (i) =>
      box(
        vary(color, 0.16),
        [length * between(1.15, 1.35), 0.09, (0.96 * depth) / count],
        [(x0 + x1) / 2, (y0 + y1) / 2 + between(0.09, 0.13), depth * ((i + 0.5) / count - 0.5)],
        [0, 0, pitch + 0.16],
      ),
    )
  }).flat()
  const side = merge(half)
  const ridge = slope(0)[1] + 0.14
  return merge(
    side,
    side.clone().rotateY(Math.PI),
    beam(timber, 0.2, [0, ridge, -depth / 2 - 0.1], [0, ridge, depth / 2 + 0.1]),
  )
}

/** A half-timbered cottage, with its gable towards +z. */
export function createHouse({ width, depth, storeys, roof }: (typeof houses)[number]): Part {
  const [x, z, eaves, rise] = [width / 2, depth / 2, storeys === 1 ? 2.1 : 3.2, 0.62 * width]
  const slope = (down: number): Vector2Tuple => [
    down * (x + 0.45),
    eaves - 0.25 + (rise + 0.25) * (1 - down) * (1 - 0.35 * down),
  ]
  const gable = times(5, (i) => slope((i / 4) * (x / (x + 0.45))))
  const mirrored = gable.slice(1).map(([across, up]): Vector2Tuple => [-across, up])
  const trim = roof === palette.slate ? palette.terracotta : palette.slate

  const sides = SIDES.flatMap((side) => [
    ...[-1, 0, 1].map((at) => beam(timber, 0.17, [side * x, 0, at * z], [side * x, eaves, at * z])),
    beam(timber, 0.17, [side * x, STOREY, -z], [side * x, STOREY, z]),
    beam(timber, 0.19, [-x - 0.1, STOREY, side * z], [x + 0.1, STOREY, side * z]),
    beam(timber, 0.12, [side * (x - 0.1), STOREY, z], [side * 0.75, eaves + 0.7, z]),
    ...SIDES.map((at) => put(shuttered(trim), [side * x, 1.2, (at * z) / 2], [0, side * QUARTER, 0])),
    ...times(4, (i) => {
      const [[x0, y0], [x1, y1]] = [slope(i / 4), slope((i + 1.05) / 4)]
      return beam(timber, 0.17, [side * x0, y0 - 0.05, z + 0.28], [side * x1, y1 - 0.05, z + 0.28])
    }),
  ])

  const house = merge(
    slab(plaster, [[-x, 0], ...mirrored.reverse(), ...gable, [x, 0]], depth),
    box(stone, [width + 0.12, 0.42, depth + 0.12], [0, 0.21, 0]),
    sides,
    beam(timber, 0.15, [-0.62 * x, eaves + 0.7, z], [0.62 * x, eaves + 0.7, z]),
    put(door(trim), [-0.42 * x, 0, z]),
    put(shuttered(trim), [0.47 * x, 1.2, z]),
    storeys === 1 ? put(pane().scale(0.6, 0.6, 1), [0, eaves + 0.33, z]) : put(shuttered(trim), [0, 2.95, z]),
    beam(timber, 0.13, [0, eaves + 0.7, z], [0, eaves + rise - 0.1, z]),
    tiles(roof, slope, depth + 0.7, 6),
    box(stone, [0.55, 1.7, 0.55], [0.45 * x, eaves + rise - 0.5, -0.3 * z]),
    box(timber, [0.72, 0.16, 0.72], [0.45 * x, eaves + rise + 0.35, -0.3 * z]),
  )
  // Nothing in a storybook is plumb: the walls flare, and the ridge sags.
  return warped(house, (point) => {
    const sag = 0.012 * Math.max(point.y - 1.5, 0) * point.z ** 2
    point.set(point.x * (1 + 0.02 * point.y), point.y + sag, point.z * (1 + 0.025 * point.y))
  })
}
