import * as THREE from 'three'
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js'
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js'

type Geometry = THREE.BufferGeometry
type Point = [radius: number, height: number]

const perlin = new ImprovedNoise()

export const lathe = (segments: number, ...profile: Point[]): Geometry =>
  new THREE.LatheGeometry(
    profile.map((point) => new THREE.Vector2(...point)),
    segments,
  )

/** A lathe whose profile is a curve through the points. */
export const turned = (...profile: Point[]): Geometry =>
  new THREE.LatheGeometry(new THREE.SplineCurve(profile.map((point) => new THREE.Vector2(...point))).getPoints(20), 20)

/** Gives a part vertex colours, a little mottled, in place of its UVs. */
function paint(color: string, ...parts: Geometry[]): Geometry {
  const part = mergeGeometries(parts.map((each) => each.deleteAttribute('uv')))
  const { position } = part.attributes
  const colors = Array.from({ length: position.count }, (_, i) => {
    const shade = 1 + 0.35 * perlin.noise(3 * position.getX(i), 3 * position.getY(i), 3 * position.getZ(i))
    return new THREE.Color(color).multiplyScalar(shade).toArray()
  })
  return part.setAttribute('color', new THREE.Float32BufferAttribute(colors.flat(), 3))
}

/** A lumpy ball. */
export function lump(at: THREE.Vector3Tuple, size: THREE.Vector3Tuple, detail = 6): Geometry {
  const ball = mergeVertices(new THREE.IcosahedronGeometry(1, detail).deleteAttribute('normal').deleteAttribute('uv'))
  const [{ position }, point] = [ball.attributes, new THREE.Vector3()]
  for (let i = 0; i < position.count; i++) {
    const { x, y, z } = point.fromBufferAttribute(position, i)
    const swell = (scale: number): number => perlin.noise(scale * x + at[0], scale * y + at[1], scale * z + at[2])
    position.setXYZ(i, ...point.multiplyScalar(1 + 0.3 * swell(1.3) + 0.1 * swell(3.1)).toArray())
  }
  ball.scale(...size).computeVertexNormals()
  return ball.translate(...at)
}

const bough = (radius: number, ...points: THREE.Vector3Tuple[]): Geometry =>
  new THREE.TubeGeometry(new THREE.CatmullRomCurve3(points.map((point) => new THREE.Vector3(...point))), 14, radius, 10)

/** A stone lantern. */
function createLantern(): Geometry {
  const posts = [0, 1, 2, 3].map((index) =>
    new THREE.BoxGeometry(0.11, 0.42, 0.11).translate(0.2, 1.3, 0.2).rotateY((index * Math.PI) / 2),
  )
  return mergeGeometries([
    paint(
      '#8d8a94',
      turned([0.46, 0], [0.44, 0.14], [0.24, 0.26], [0.16, 0.55], [0.19, 0.85], [0.42, 1], [0.4, 1.1], [0, 1.12]),
      turned([0, 1.48], [0.55, 1.48], [0.64, 1.56], [0.4, 1.7], [0.16, 1.9], [0, 1.95]),
      turned([0.06, 1.9], [0.13, 2.02], [0.08, 2.12], [0, 2.22]),
      ...posts,
    ),
    paint('#ffc65a', new THREE.BoxGeometry(0.36, 0.42, 0.36).translate(0, 1.3, 0)),
  ])
}

/** A gate, a lantern, a pine and boulders, on a crag whose top is near 0. */
export function createShrine(): Geometry {
  const pillar = (x: number) => new THREE.CylinderGeometry(0.13, 0.16, 3.2, 14).translate(x, 1.2, -0.7)
  const beam = (radius: number, half: number, y: number, lift: number) => [
    bough(
      radius,
      [-half, y + lift, -0.7],
      [-half / 2, y + lift / 5, -0.7],
      [0, y, -0.7],
      [half / 2, y + lift / 5, -0.7],
      [half, y + lift, -0.7],
    ),
    ...[-half, half].map((x) => new THREE.SphereGeometry(radius, 10, 8).translate(x, y + lift, -0.7)),
  ]
  return mergeGeometries([
    paint(
      '#77708a',
      lump([0, -0.95, 0], [2.9, 1, 2], 12),
      lump([-2.2, -0.6, 0.5], [1.1, 0.85, 1.1]),
      lump([2.2, -0.55, -0.3], [1.2, 0.9, 1.2]),
      lump([0.2, -1.5, 0.2], [2, 1.1, 1.6]),
    ),
    paint(
      '#8d8698',
      lump([1.75, -0.1, 1.2], [0.55, 0.5, 0.5]),
      lump([1.05, -0.25, 1.7], [0.34, 0.3, 0.3], 4),
      lump([-1.3, -0.3, 1.55], [0.45, 0.38, 0.4], 4),
      lump([-1.9, 0.1, -0.7], [0.6, 0.75, 0.55]),
    ),
    paint('#dc3c22', pillar(-1.05), pillar(1.05), ...beam(0.1, 1.45, 2.25, 0), ...beam(0.13, 1.55, 2.72, 0.1)),
    paint('#33293a', ...beam(0.16, 1.8, 2.92, 0.2)),
    paint(
      '#74503c',
      bough(0.12, [2.3, 0, -0.3], [2.55, 0.9, -0.2], [2.3, 1.6, -0.2], [2.55, 2.5, -0.3]),
      bough(0.06, [2.5, 0.8, -0.2], [2.85, 1, 0], [3.05, 1.25, 0.1]),
      bough(0.06, [2.35, 1.4, -0.2], [2.1, 1.5, 0.1], [1.95, 1.75, 0.3]),
    ),
    paint(
      '#2f7458',
      lump([2.6, 2.6, -0.3], [0.68, 0.4, 0.6]),
      lump([3.05, 1.4, 0.1], [0.55, 0.3, 0.5]),
      lump([1.95, 1.85, 0.3], [0.5, 0.28, 0.45]),
    ),
    createLantern().scale(0.8, 0.8, 0.8).rotateY(0.4).translate(-2.25, 0.15, 0.65),
  ])
}
