import { CircleGeometry, MathUtils, Path, PlaneGeometry, RingGeometry, Shape, ShapeGeometry, Vector2 } from 'three'
import { warped } from '../../support/foliage.js'
import { between, type Place } from '../../support/Scatter.js'
import { noise } from '../valley/land.js'
import { palette } from './palette.js'
import { awayFrom, bounds, gate, obstacles, pond, road, walls } from './plan.js'
import { merge, paint, put, QUARTER, times, vary, type Part } from '../../support/parts.js'

const ROAD_WIDTH = 2.1
const square = { x: 0.2, z: -4.2, radius: 3.1 }
const milestones = road.getSpacedPoints(80)

/** A flat, uneven patch. */
const patch = (color: Parameters<typeof paint>[0], radius: number, sides: number): Part =>
  warped(paint(color, new CircleGeometry(radius, sides)), (point) => point.multiplyScalar(between(0.93, 1.07))).rotateX(
    -QUARTER,
  )

/** The lawn, with a hollow for the pond. */
function createLawn(): Part[] {
  const corners = [
    [-70, -20],
    [70, -20],
    [70, 24],
    [-70, 24],
  ].map(([x, y]) => new Vector2(x, y))
  const outline = new Shape(corners)
  outline.holes.push(new Path().absarc(pond.x, -pond.z, pond.radius, 0, 2 * Math.PI))
  const bed = warped(paint(palette.sand, new RingGeometry(0, pond.radius + 0.12, 32, 6)), (point) => {
    point.z = Math.min(0.02, 0.9 * ((point.length() / pond.radius) ** 2 - 1))
  })
  bed.computeVertexNormals()
  return [
    put(bed.rotateX(-QUARTER), [pond.x, 0, pond.z]),
    paint(palette.lawn, new ShapeGeometry(outline, 16).rotateX(-QUARTER)),
  ]
}

export function createGround(): Part {
  MathUtils.seededRandom(4)
  const lane = warped(paint(palette.sand, new PlaneGeometry(1, 1, 1, 90)), (point) => {
    const along = MathUtils.clamp(point.y + 0.5, 0, 1)
    const [middle, tangent] = [road.getPointAt(along), road.getTangentAt(along)]
    const across = point.x * ROAD_WIDTH * between(0.92, 1.08)
    point.set(middle.x - across * tangent.y, -middle.y - across * tangent.x, 0.02)
  }).rotateX(-QUARTER)
  const cobbles = times(110, (i) => {
    const [{ x, y }, spread] = i % 2 ? [road.getPointAt(between(0, 0.8)), 0.75] : [new Vector2(square.x, square.z), 2.2]
    const cobble = patch(vary(i % 3 ? '#e4c08c' : '#fff0cc', 0.06), between(0.09, 0.22), 7).scale(1.3, 1, 1)
    return put(cobble, [x + between(-spread, spread), 0.03 + i * 1e-4, y + between(-spread, spread)])
  })
  // Topmost first, so that what is hidden is not shaded.
  return merge(
    cobbles,
    lane,
    put(patch(palette.sand, square.radius, 30).scale(1.5, 1, 1), [square.x, 0.01, square.z]),
    createLawn(),
  )
}

function isOpen(place: { x: number; z: number }): boolean {
  const { x, z } = place
  return (
    Math.hypot((x - square.x) / 1.5, z - square.z) > square.radius &&
    Math.hypot(x - pond.x, z - pond.z) > pond.radius + 0.15 &&
    milestones.every((stone) => Math.hypot(stone.x - x, stone.y - z) > ROAD_WIDTH / 2) &&
    [...obstacles, ...walls].every((footprint) => awayFrom(footprint, place).length() > 0.1)
  )
}

/** Finds a place off the road, most likely where the grass is lush, and returns how lush that is. */
function sow({ position }: Parameters<Place>[0]): number {
  for (;;) {
    position.set(between(bounds.left - 1, bounds.right + 1), 0, between(bounds.far - 1, bounds.near + 3))
    const { x, z } = position
    const lush = 0.5 + 1.2 * noise(x / 2.2, z / 2.2, 7) + 0.6 * Math.exp(-((x - 1) ** 2 / 60 + (z - 5) ** 2 / 8))
    if (between(0.45, 1.3) < lush && isOpen(position)) return Math.min(lush, 1.3)
  }
}

/** Grass in the village, and barley beyond the wall. */
export const placeTuft: Place = (tuft, color) => {
  const lush = sow(tuft)
  const isBarley = tuft.position.z < gate.z
  const height = isBarley ? between(0.7, 0.95) : between(0.16, 0.28) + 0.2 * lush
  tuft.rotation.y = between(-0.5, 0.5)
  tuft.scale.set(between(0.5, 0.7), height, 1)
  color.set(isBarley ? '#ffd866' : '#bfe060').lerp(vary(isBarley ? '#f0b040' : '#6cbe58'), between(0, 0.6) * lush)
}

export const placeFlower: Place = (flower, color, index) => {
  sow(flower)
  flower.rotation.set(0, between(-0.5, 0.5), between(-0.2, 0.2))
  flower.scale.setScalar(between(0.36, 0.52))
  color.set(index % 3 ? 'white' : '#ff9cb8')
}
