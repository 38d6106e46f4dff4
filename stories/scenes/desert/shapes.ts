import { CatmullRomCurve3, LatheGeometry, MathUtils, SplineCurve, TubeGeometry, Vector2, Vector3 } from 'three'
import type { Vector2Tuple, Vector3Tuple } from 'three'
import { warped } from '../../support/foliage.js'
import { aim, ball, box, drum, merge, paint, put, SIDES, times, vary, type Part } from '../../support/parts.js'
import { between } from '../../support/Scatter.js'

const STRATA = ['#e2744a', '#f09a62', '#d95f48', '#f4b47c']
const ROPE = '#5a3c3c'
const GORES = 12

/** Hard-edged layers of rock, on a slope of rubble. */
function mesa([x, y, z]: Vector3Tuple, radius: number, height: number, layers: number): Part[] {
  const thickness = (0.72 * height) / layers
  const rock = times(layers, (index) => {
    const own = radius * between(0.82, 1) * (index === layers - 1 ? 1.15 : 1 - (0.25 * index) / layers)
    const layer = drum(STRATA[index % 4], own, own * between(0.85, 1.05), thickness, 6)
    return put(
      layer,
      [x + between(-0.08, 0.08) * radius, y + 0.28 * height + index * thickness, z],
      [0, between(0, 1), 0],
    )
  })
  return [...rock, put(drum('#ec9a66', 1.2 * radius + 0.3 * height, 0.9 * radius, 0.28 * height, 9), [x, y, z])]
}

const boulder = (x: number, y: number, z: number, size: number): Part =>
  put(drum(vary('#df7f58'), size, 0.6 * size, size * between(0.7, 1.1), 5), [x, y, z], [0.2, between(0, 6), 0.1])

export function createRocks(): Part {
  MathUtils.seededRandom(4)
  return merge(
    mesa([-23, -1, -42], 5, 14, 6),
    mesa([-14.5, -1, -46], 1.5, 11, 7),
    mesa([17, -1, -26], 1.7, 11, 8),
    mesa([23.5, -1, -30], 3.6, 8, 4),
    mesa([6, -1, -85], 7, 9, 4),
    mesa([-9, -1, -100], 2, 10, 5),
    mesa([44, -1, -95], 9, 12, 5),
    // The lookout.
    mesa([-4.6, -0.7, 4], 1.5, 2.4, 3),
    [boulder(-1.9, -0.2, 5, 0.55), boulder(-1, -0.1, 5.5, 0.3), boulder(4.2, -0.1, 4.6, 0.4)],
    times(26, () => boulder(between(-14, 16), -0.1, between(-16, 3), between(0.08, 0.3))),
  )
}

function cactus(at: Vector3Tuple, size: number, turn: number): Part {
  const GREEN = '#4fa88a'
  const limb = (radius: number, ...points: Vector2Tuple[]): Part[] => {
    const path = new CatmullRomCurve3(points.map(([x, y]) => new Vector3(x, y, 0)))
    return [paint(GREEN, new TubeGeometry(path, 10, radius, 12)), ball(GREEN, radius, path.getPoint(1).toArray())]
  }
  const arms = [
    limb(0.11, [0, 0.7], [0.3, 0.72], [0.46, 0.92], [0.47, 1.45]),
    limb(0.1, [0, 1], [-0.27, 1.02], [-0.41, 1.2], [-0.42, 1.6]),
  ]
  const flower = times(5, (index) =>
    put(ball('#ff6f8e', [0.035, 0.09, 0.035], [0, 0.08, 0], 6), [0, 2.12, 0], [0.8, 1.26 * index, 0]),
  )
  return put(merge(limb(0.16, [0, -0.3], [0, 2]), ...arms, flower).scale(size, size, size), at, [0, turn, 0])
}

/** Dunes and cacti. */
export function createSand(): Part {
  const dune = (color: string, x: number, z: number, width: number, height: number): Part =>
    ball(color, [width, 2 * height, 0.3 * width], [x, -height, z], 40)
  return merge(
    [
      box('#f8d9a0', [400, 1, 200], [0, -0.5, -80]),
      dune('#f6c98c', -13, -16, 15, 1.5),
      dune('#f9d296', 14, -19, 17, 1.6),
    ],
    [dune('#f3bd88', -2, -38, 20, 2), dune('#f6c98c', 22, -58, 30, 3), dune('#f3bd88', -34, -66, 34, 3.4)],
    [cactus([5.8, 0, 4], 1.7, 0.3), cactus([8.4, 0, -3], 1.1, 2.8), cactus([-1, 0, -11], 0.9, 0.4)],
    [cactus([3.4, 0, -22], 0.9, 3), cactus([-10.5, 0, -5], 1.2, 3.3)],
  )
}

export function createClouds(): Part {
  MathUtils.seededRandom(2)
  const cloud = (x: number, y: number, z: number, size: number): Part[] =>
    times(7, (index) => {
      const radius = size * (1.15 - 0.24 * Math.abs(index - 3)) * between(0.8, 1.15)
      const puff = ball('#fffaf0', radius, [(index - 3) * 0.85 * size, 0.3 * radius, between(-0.6, 0.6) * size], 20)
      return warped(puff, (point) => point.setY(Math.max(point.y, 0.15 * point.y))).translate(x, y, z)
    })
  return merge(cloud(-29, 21, -62, 3), cloud(36, 23, -70, 3.2), cloud(-5, 15, -95, 2.4), cloud(20, 13, -110, 2))
}

/** Its basket is at the origin, and it is about 4 high. */
export function createBalloon(...colors: string[]): Part {
  const profile: Vector2Tuple[] = [
    [0, 0.95],
    [0.28, 1],
    [0.75, 1.6],
    [1.25, 2.5],
    [1.15, 3.3],
    [0.6, 3.8],
    [0, 3.92],
  ]
  const points = new SplineCurve(profile.map((point) => new Vector2(...point))).getPoints(24)
  const angle = (2 * Math.PI) / GORES
  const gores = times(GORES, (index) => {
    const gore = warped(new LatheGeometry(points, 6, 0, angle), (point) => {
      const swell = 1 + 0.1 * Math.sin((Math.PI * Math.atan2(point.x, point.z)) / angle)
      point.set(point.x * swell, point.y, point.z * swell)
    })
    gore.computeVertexNormals()
    return paint(colors[index % colors.length], gore.rotateY(index * angle))
  })
  const ropes = SIDES.flatMap((x) =>
    SIDES.map((z) =>
      aim([0.17 * x, 0.3, 0.17 * z], [0.23 * x, 1, 0.23 * z], (length) => drum(ROPE, 0.006, 0.006, length, 4)),
    ),
  )
  return merge(gores, ropes, [
    put(drum(colors[0], 0.3, 0.44, 0.22), [0, 0.9, 0]),
    box('#c98a4b', [0.4, 0.3, 0.4], [0, 0.15, 0]),
    box('#8f5a3a', [0.48, 0.07, 0.48], [0, 0.32, 0]),
  ])
}
