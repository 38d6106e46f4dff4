// Where things stand. x runs to the right and z towards the camera, and the mouse is about 1.5 tall.
import { SplineCurve, Vector2 } from 'three'
import { palette } from './palette.js'

/** A rectangle on the ground with round corners. With no width and depth it is a circle. */
export interface Footprint {
  x: number
  z: number
  turn?: number
  width?: number
  depth?: number
  radius?: number
}

export const bounds = { left: -10.5, right: 11.5, far: -13, near: 6.5 }

export const houses = [
  { x: -7.3, z: -4.4, turn: 0.42, width: 3.3, depth: 3.8, storeys: 2, roof: palette.terracotta },
  { x: 7.7, z: -5, turn: -0.95, width: 3.2, depth: 3.8, storeys: 1, roof: palette.slate },
  { x: -7.2, z: -12.6, turn: 1.1, width: 3, depth: 4.2, storeys: 1, roof: palette.slate },
  { x: -13.4, z: 0.4, turn: 1.1, width: 3, depth: 3.6, storeys: 1, roof: palette.slate },
  { x: 13.6, z: -1, turn: -0.8, width: 3.2, depth: 3.6, storeys: 2, roof: palette.terracotta },
]

export const trees = [
  { x: 7.5, z: -0.8, radius: 0.35, size: 1.2, leaves: palette.blossom },
  { x: -11.4, z: -6.2, radius: 0.4, size: 1.4, leaves: palette.leaf },
  { x: 11, z: -11, radius: 0.4, size: 1.4, leaves: palette.leaf },
  { x: -8.8, z: 4, radius: 0.3, size: 1, leaves: palette.leaf },
]

export const cypresses = [
  { x: 5.9, z: -10.2, radius: 0.55, size: 1 },
  { x: 7.1, z: -11.4, radius: 0.55, size: 1.25 },
  { x: -12, z: -13, radius: 0.55, size: 1.3 },
]

export const bushes = [
  { x: -5.4, z: -6.9, radius: 0.5, size: 1.3 },
  { x: 2.9, z: -7.2, radius: 0.4, size: 1 },
  { x: 5.2, z: -7, radius: 0.5, size: 1.3 },
  { x: -6.6, z: 0.2, radius: 0.5, size: 1.1 },
]

export const well = { x: 3.9, z: -3.9, radius: 0.8 }
export const pond = { x: 4.3, z: 0.3, radius: 1.8 }
export const stall = { x: -3.6, z: -4.9, turn: 0.15, width: 1.9, depth: 0.9 }
export const tower = { x: -3.1, z: -8, radius: 1.05 }
export const gate = { x: 0.5, z: -8, radius: 1.05 }

/** The town wall, on each side of the gate. It opens for the mouse alone. */
export const walls = [-1, 1].map((side) => ({ x: gate.x + side * 12.5, z: gate.z, width: 22, depth: 0.5 }))

export const obstacles: Footprint[] = [...houses, ...trees, ...cypresses, ...bushes, well, stall, tower, pond]

export const road = new SplineCurve(
  [
    [-3.5, 13],
    [-2.2, 6],
    [-0.9, 2],
    [0.9, -3],
    [0.5, -8],
    [0.8, -12],
    [3, -17],
    [2, -24],
  ].map(([x, z]) => new Vector2(x, z)),
)

export const teams = { red: palette.scarlet, blue: '#3560e8', gold: '#ffb01f' }
export type Team = keyof typeof teams

export const camps: { x: number; z: number; team: Team }[] = [
  { x: 1.5, z: 2.4, team: 'red' },
  { x: 0.7, z: -1.4, team: 'blue' },
  { x: -3.9, z: 0.2, team: 'gold' },
  { x: 9, z: 3, team: 'blue' },
  { x: -1.6, z: -11.6, team: 'red' },
  { x: 3.4, z: -12.2, team: 'gold' },
]

export const start = { x: -1.2, z: 2.4, heading: 0.45 }

/** From the nearest point of a footprint's rectangle to a place. */
export function awayFrom(
  { x, z, turn = 0, width = 0, depth = 0 }: Footprint,
  place: { x: number; z: number },
): Vector2 {
  const origin = new Vector2()
  const local = new Vector2(place.x - x, place.z - z).rotateAround(origin, turn)
  const half = new Vector2(width / 2, depth / 2)
  return local.sub(local.clone().clamp(half.clone().negate(), half)).rotateAround(origin, -turn)
}
