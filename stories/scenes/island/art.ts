// The island's shapes. The calm sea is at a height of 0.
import { IcosahedronGeometry, MathUtils, PlaneGeometry, Vector3, type Vector3Tuple } from 'three'
import { gradient, tinted, warped } from '../../support/foliage.js'
import { between } from '../../support/Scatter.js'
import {
  aim,
  ball,
  beam,
  box,
  drum,
  merge,
  paint,
  put,
  QUARTER,
  SIDES,
  slab,
  times,
  vary,
  type Part,
} from '../../support/parts.js'

const { smoothstep } = MathUtils

/** The middle of the lighthouse's lamp. */
const LAMP: Vector3Tuple = [4.2, 8.1, -2.4]

/** A beach that shelves gently, with a green rise on it. */
function heightAt(x: number, z: number): number {
  const angle = Math.atan2(z, x)
  const out = Math.hypot(x / 1.35, z) / (1 + 0.13 * Math.sin(3 * angle + 0.6) + 0.07 * Math.sin(5 * angle + 2))
  const bar = 1.35 * Math.exp(-((x + 9.5) ** 2 / 14 + (z - 7) ** 2 / 5))
  return 0.2 * (6 - out) - 0.075 * Math.max(out - 7.5, 0) ** 2 + 0.5 * (1 - smoothstep(out, 2.6, 4.2)) + bar * 1.0
}

const ground = (x: number, z: number, above = 0): Vector3Tuple => [x, heightAt(x, z) + above, z]

function createBeach(): Part {
  const sheet = new PlaneGeometry(48, 40, 120, 100).rotateX(-QUARTER).deleteAttribute('uv')
  warped(sheet, (point) => point.setY(heightAt(point.x, point.z))).computeVertexNormals()
  const sand = gradient('#d0f4d0', '#e8c888', '#ffe9b0', '#ffedbc')
  return tinted(sheet, ({ y }) => sand(0.33 + 1.6 * y))
}

/** A faceted column, with turf on it if it is wide. */
function crag(x: number, z: number, radius: number, top: number): Part[] {
  const facets = (part: Part): Part => {
    const flat = part.toNonIndexed()
    flat.computeVertexNormals()
    return flat.setIndex(times(flat.attributes.position.count, (index) => index))
  }
  const turn: Vector3Tuple = [between(-0.04, 0.04), between(0, 6), between(-0.04, 0.04)]
  const rock = drum(vary('#b89c8c', 0.18), radius * 1.45, radius, top + 3, 7).translate(0, -3, 0)
  const turf = drum('#74c84a', radius * 1.07, radius * 0.98, 0.22, 7).translate(0, top - 0.06, 0)
  return [rock, ...(radius > 0.75 ? [turf] : [])].map((part) => put(facets(part), [x, 0, z], turn))
}

const boulder = (x: number, z: number, size: number): Part =>
  put(paint(vary('#a8949a'), new IcosahedronGeometry(size).scale(1.15, 0.9, 1)), [x, 0, z], [x, z, 0])

function createLighthouse(): Part {
  const bands = times(5, (i) =>
    drum(i % 2 ? '#e8402e' : '#fffaf0', 0.86 - 0.06 * i, 0.8 - 0.06 * i, 0.8, 20).translate(0, 0.8 * i, 0),
  )
  const around = (i: number, y: number, radius: number): Vector3Tuple => [
    radius * Math.cos(i * 0.785),
    y,
    radius * Math.sin(i * 0.785),
  ]
  return merge(
    bands,
    drum('#33405c', 0.62, 0.9, 0.2, 20).translate(0, 4, 0),
    times(8, (i) => beam('#33405c', 0.05, around(i, 4.2, 0.48), around(i, 5, 0.48))),
    drum('#e8402e', 0.74, 0.02, 0.65, 20).translate(0, 4.95, 0),
    ball('#ffd04a', 0.1, [0, 5.66, 0]),
    box('#33405c', [0.36, 0.62, 0.2], [0, 0.3, 0.78]),
    box('#33405c', [0.2, 0.3, 0.2], [0, 2, 0.64]),
  ).translate(LAMP[0], LAMP[1] - 4.6, LAMP[2])
}

function createHut(): Part {
  const gable = slab(
    '#fff3dc',
    [
      [-0.9, -0.5],
      [0.9, -0.5],
      [0.9, 1.1],
      [0, 1.85],
      [-0.9, 1.1],
    ],
    1.8,
  )
  return merge(
    gable,
    SIDES.map((side) => box('#e8603a', [1.5, 0.12, 2.2], [side * 0.54, 1.47, 0], [0, 0, -side * 0.7])),
    box('#2c7fb8', [0.45, 0.85, 0.1], [-0.35, 0.42, 0.9]),
    box('#b89c8c', [0.3, 0.8, 0.3], [0.5, 1.7, -0.4]),
  )
}

const HUT: [Vector3Tuple, Vector3Tuple] = [ground(-0.4, 0.6), [0, 0.25, 0]]

const createJetty = (): Part =>
  put(
    merge(
      times(15, (i) => box(vary('#c98f56'), [1.2, 0.08, 0.32], [0, 0.55, 0.37 * i], [0, between(-0.04, 0.04), 0])),
      times(4, (i) =>
        SIDES.map((side) => drum('#84563a', 0.11, 0.1, 2.9, 8).translate(side * 0.62, -2, 0.3 + 1.6 * i)),
      ).flat(),
    ),
    [0.2, 0, 4],
    [0, -0.2, 0],
  )

/** Stands on the origin, and leans along x. */
function createPalm(): Part {
  const spine = (at: number): Vector3Tuple => [0.9 * at * at, 3.6 * at - 0.2, 0]
  const trunk = times(8, (i) =>
    aim(spine(i / 8), spine((i + 1) / 8), (length) =>
      drum(i % 2 ? '#a8764a' : '#bc8a58', 0.15 - 0.007 * i, 0.18 - 0.009 * i, length, 8),
    ),
  )
  const frond = (i: number): Part => {
    const leaf = ball(i % 2 ? '#2fa04c' : '#58c040', [0.95, 0.04, 0.27], [0.95, 0, 0], 10)
    warped(leaf, (point) =>
      point.setY(point.y + (i % 2 ? 0.4 : 0.85) * point.x - 0.42 * point.x ** 2 - 0.5 * Math.abs(point.z)),
    ).computeVertexNormals()
    return put(leaf, spine(1), [0, 0.63 * i, 0])
  }
  return merge(
    trunk,
    times(10, frond),
    times(3, (i) => ball('#6a4428', 0.14, [0.9 + 0.17 * Math.cos(2 * i), 3.25, 0.17 * Math.sin(2 * i)], 8)),
  )
}

/** Its bow points along x. */
function createBoat(): Part {
  const plank = (color: string, top: number, height: number, width: number, foot: number): Part => {
    const ring = drum(color, foot * width, width, height, 20).translate(0, top - height, 0)
    warped(ring, (point) =>
      point.set(1.5 * point.x, point.y + 0.2 * point.x ** 2 + 0.08 * point.x, 0.58 * point.z * (1 - 0.3 * point.x)),
    ).computeVertexNormals()
    return ring
  }
  return merge(
    plank('#d8382c', 0.3, 0.8, 1, 0.75),
    plank('#fff3dc', 0.4, 0.1, 1.05, 0.98),
    plank('#c98f56', 0.43, 0.05, 0.88, 1),
    beam('#84563a', 0.08, [0.25, 0.3, 0], [0.25, 3.3, 0]),
    beam('#84563a', 0.06, [0.25, 0.82, 0], [-1.4, 0.9, 0.1]),
    slab(
      '#fffaf0',
      [
        [0.18, 0.92],
        [0.18, 3.15],
        [-0.7, 2.2],
        [-1.35, 0.98],
      ],
      0.03,
    ),
    slab(
      '#ffc83a',
      [
        [0.36, 0.85],
        [1.45, 0.8],
        [0.36, 2.8],
      ],
      0.03,
    ),
    slab(
      '#d8382c',
      [
        [0.25, 3.3],
        [0.25, 3.55],
        [-0.3, 3.42],
      ],
      0.03,
    ),
  )
}

const around = (turn: number, distance: number, y: number): Vector3Tuple => [
  distance * Math.sin(turn),
  y,
  -distance * Math.cos(turn),
]

function createClouds(): Part {
  const heap = (turn: number): Part => {
    const size = between(3.5, 7)
    const puffs = times(7, (i) => {
      const radius = size * (1 - 0.2 * Math.abs(i - 3)) * between(0.75, 1.1)
      return ball('white', radius, [(i - 3) * size * 0.75, 0.3 * radius, between(-2, 2)], 16)
    })
    const cloud = warped(merge(puffs), (point) => point.setY(Math.max(point.y, 0)))
    return put(cloud, around(turn, between(170, 210), between(12, 26)), [0, -turn, 0])
  }
  return merge(times(17, (i) => heap(0.37 * i + 0.12)))
}

/** Close vertices round the island, for its waves, and a rim far out in the fog. */
function createSea(): Part {
  const spread = (at: number): number => 45 * at + 1500 * at ** 9
  return warped(new PlaneGeometry(2, 2, 110, 110).rotateX(-QUARTER), (point) =>
    point.set(spread(point.x), 0, spread(point.z)),
  )
}

export const PALMS = [
  [-4.2, 1.6, 2.9, 1.1],
  [-3.2, -1.2, 2.2, 1.3],
  [-5.4, -0.6, 3.6, 0.9],
  [2.6, 2.2, -0.4, 0.95],
  [-9.6, 6.9, 2.6, 0.8],
].map(([x, z, turn, scale]) => ({ position: ground(x, z), 'rotation-y': turn, scale }))

export function createArt(): Record<'beach' | 'land' | 'palm' | 'boat' | 'clouds' | 'sea' | 'lights' | 'stars', Part> {
  MathUtils.seededRandom(11)
  const crags = [
    [4.2, -2.4, 2, 3.5],
    [6.4, -1, 1.2, 2.1],
    [2, -3.4, 1.4, 2.5],
    [7.6, 0.8, 0.7, 0.9],
    [6.6, -3.8, 1.1, 1.5],
    [12.5, -1, 0.9, 2.6],
    [13.9, 0.4, 0.5, 0.9],
    [-13, -7, 1.2, 3.4],
    [-15, -5.6, 0.6, 1.2],
    [-52, -78, 4, 4],
    [-47, -80, 2.4, 8],
    [-58, -77, 2, 2],
    [-43, -77, 1.2, 2.6],
    [40, -130, 6, 5],
    [48, -131, 3, 11],
    [54, -128, 2, 3],
    [60, 20, 5, 6],
    [-30, 70, 6, 8],
  ]
  const boulders = [
    [9.5, 3.6, 0.6],
    [10.5, 4.4, 0.35],
    [-4.6, 7.4, 0.45],
    [-11, 1.5, 0.7],
    [-12.1, 2.3, 0.4],
    [4.4, 6.2, 0.4],
  ]
  const bushes = [
    [1.4, -0.4],
    [-2.2, -0.6],
    [-2.5, 2],
    [3.4, 0.6],
    [-1, -2.4],
  ].flatMap(([x, z]) =>
    times(3, (i) => ball(vary('#38a04a', 0.25), between(0.3, 0.5), ground(x + 0.4 * i, z + between(-0.3, 0.3), 0.1))),
  )
  const star = (): Vector3Tuple =>
    new Vector3(between(-1, 1), between(0.03, 0.45), between(-1, 1)).setLength(600).toArray()
  return {
    beach: createBeach(),
    land: merge(
      crags.flatMap(([x, z, radius, top]) => crag(x, z, radius, top)),
      boulders.map(([x, z, size]) => boulder(x, z, size)),
      bushes,
      createLighthouse(),
      put(createHut(), ...HUT),
      createJetty(),
    ),
    lights: merge(
      drum('white', 0.42, 0.42, 0.76).translate(LAMP[0], LAMP[1] - 0.4, LAMP[2]),
      put(box('white', [0.42, 0.42, 0.1], [0.4, 0.65, 0.9]), ...HUT),
    ),
    palm: createPalm(),
    boat: createBoat(),
    clouds: createClouds(),
    sea: createSea(),
    stars: merge(times(700, () => ball('white', between(0.35, 0.95), star(), 4))),
  }
}
