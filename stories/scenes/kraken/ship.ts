import { BoxGeometry, CatmullRomCurve3, CylinderGeometry, TubeGeometry, Vector3, type BufferGeometry } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { INK, painted, rod, sheet, type Point } from './shapes.js'

const [WOOD, TRIM, CANVAS, FLAG] = ['#c9803e', '#ffd680', '#ffffff', '#f0482a']

/** A point on the hull. `along` runs from stern to bow, and `round` from one rail at -1 to the other at 1. */
function hullAt(along: number, round: number): Point {
  const beam = 1.05 * Math.sin(Math.PI * (0.2 + 0.8 * along)) ** 0.6
  const rail = 1 + 3.2 * (along - 0.56) ** 2
  const up = Math.abs(round)
  return [beam * Math.sin(1.8 * round), -0.6 + (rail + 0.6) * up ** 1.4, (along - 0.5) * (4.6 + 1.4 * up)]
}

const rope = (from: Point, to: Point): BufferGeometry => rod(from, to, 0.006, INK)

function cord(at: (along: number) => Point, radius: number, color: string): BufferGeometry {
  const points = Array.from({ length: 13 }, (_, index) => new Vector3(...at(index / 12)))
  return painted(new TubeGeometry(new CatmullRomCurve3(points), 20, radius, 5), color)
}

/** Canvas, with a rope round its edge. */
const sail = (at: (u: number, v: number) => Point): BufferGeometry[] => [
  painted(sheet(14, 12, at), CANVAS),
  ...[0, 1].flatMap((end) => [cord((u) => at(u, end), 0.016, INK), cord((v) => at(end, v), 0.016, INK)]),
]

function squareSail(z: number, foot: number, head: number, width: number): BufferGeometry[] {
  const yard = rod([-0.47 * width, head, z + 0.08], [0.47 * width, head, z + 0.08], 0.04, WOOD)
  return [
    yard,
    ...sail((u, v) => {
      const [across, down] = [Math.sin(Math.PI * u), 1 - v]
      const belly = (head - foot) * Math.sin(2.6 * down) * (0.2 + 0.26 * across)
      return [(u - 0.5) * width * (1 - 0.16 * v), foot + (head - foot) * (v + 0.18 * across * down), z + 0.1 + belly]
    }),
  ]
}

function mast(z: number, height: number, width: number): BufferGeometry[] {
  const top = (share: number): number => 1.7 + share * (height - 1.7)
  const pennant = sheet(16, 1, (u, v) => [
    0.12 * Math.sin(9 * u),
    height - 0.16 + 0.3 * (v - 0.5) * (1 - u) + 0.07 * Math.sin(8 * u),
    z + 1.3 * u,
  ])
  const shrouds = [-1, 1].flatMap((side) =>
    [0.02, 0.06, 0.1, 0.14].map((aft) => rope(hullAt(0.5 + z / 6 - aft, side), [0, top(0.66), z])),
  )
  return [
    rod([0, 0.5, z], [0, height, z], 0.05, WOOD),
    painted(new CylinderGeometry(0.2, 0.14, 0.14, 10).translate(0, top(0.37), z), WOOD),
    painted(pennant, FLAG),
    ...squareSail(z, top(0.02), top(0.34), width),
    ...squareSail(z, top(0.37), top(0.65), 0.8 * width),
    ...squareSail(z, top(0.67), top(0.86), 0.58 * width),
    ...shrouds,
  ]
}

function hull(): BufferGeometry[] {
  const box = (size: Point, at: Point, color: string): BufferGeometry =>
    painted(new BoxGeometry(...size).translate(...at), color)
  const sides = [-1, 1].flatMap((side) => [
    ...[0.68, 0.86, 1].map((up) => cord((along) => hullAt(along, side * up), 0.045, TRIM)),
    ...[0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8].map((along) => box([0.08, 0.16, 0.2], hullAt(along, 0.77 * side), INK)),
  ])
  const deck = sheet(20, 1, (u, v) => hullAt(u, 0.92 * (1 - 2 * v)))
  const transom = sheet(1, 10, (u, v) => hullAt(0, v * (1 - 2 * u)))
  return [
    ...[sheet(28, 20, (u, v) => hullAt(u, 2 * v - 1)), deck, transom].map((part) => painted(part, WOOD)),
    ...sides,
    box([1.3, 0.75, 1.1], [0, 1.75, -2.4], WOOD),
    box([1.45, 0.08, 1.3], [0, 2.15, -2.4], TRIM),
    ...[-2.7, -2.4, -2.1].map((z) => box([1.33, 0.22, 0.16], [0, 1.9, z], INK)),
  ]
}

/** A three-master, with its bow along +z. */
export function createShip(): BufferGeometry {
  const sprit: Point = [0, 2.3, 4.7]
  const jib = sail((u, v) => [
    -0.45 * Math.sin(2.4 * u) * Math.sin(Math.PI * (0.2 + 0.8 * v)),
    2.35 - 0.15 * u * (1 - v) + 2.9 * v,
    (4.55 - 1.6 * u) * (1 - v) + 2.2 * v,
  ])
  return mergeGeometries([
    ...hull(),
    ...mast(-1.7, 6, 2.3),
    ...mast(0, 7.5, 3.3),
    ...mast(1.7, 6.5, 2.8),
    ...jib,
    rod([0, 1.35, 2.5], sprit, 0.055, WOOD),
    rope(sprit, [0, 5.9, 1.7]),
    rope(sprit, hullAt(1, 0.55)),
    rope([0, 5.9, 1.7], [0, 6.9, 0]),
    rope([0, 6.9, 0], [0, 5.5, -1.7]),
    rope([0, 5.5, -1.7], [0, 2.2, -3]),
  ])
}
