import { MathUtils, PlaneGeometry, SphereGeometry, Vector3, type BufferGeometry } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { between } from '../../support/Scatter.js'
import { noise } from './land.js'
import { dye, gradient } from './parts.js'

export const haze = '#b9c4f0'
export const sun = new Vector3(-0.7, 0.55, 0.45).normalize()

const air = gradient('#ffd9b0', '#ffe6c4', '#bfe4ea', '#7cbdf0', '#549be6', '#4180d8')
const vapour = gradient('#a9aee6', '#d9c2e6', '#ffdfd0', '#fff6e4', '#fffdf6')

export function createSky(): BufferGeometry {
  const dome = new SphereGeometry(700, 24, 48)
  return dye(dome, (v) => air(dome.attributes.normal.getY(v) * 2.5))
}

/** A heap of puffs, tallest in the middle and flat below. */
function cloud(bearing: number, altitude: number, width: number): BufferGeometry {
  const puffs = Array.from({ length: 22 }, () => {
    const across = between(-1, 1)
    const heap = 1.1 - Math.abs(across)
    const radius = width * (0.08 + 0.2 * heap) * between(0.6, 1.1)
    const puff = new SphereGeometry(radius, 12, 7)
      .scale(1.3, 1, 1)
      .translate(across * width, between(0, 0.45) * heap * width, between(-0.2, 0.2) * width)
    const { position, normal } = puff.attributes
    for (let v = 0; v < position.count; v++) if (position.getY(v) < 0) position.setY(v, 0.25 * position.getY(v))
    return dye(puff, (v) =>
      vapour(0.3 + (1.15 * position.getY(v)) / width + 0.25 * normal.getY(v) - 0.28 * normal.getX(v)),
    )
  })
  return mergeGeometries(puffs).translate(0, altitude, -480).rotateY(-bearing)
}

/** A ring of peaks, paler at their feet and on their sunny sides. */
function range(distance: number, height: number, colors: string[]): BufferGeometry {
  const ring = new PlaneGeometry(2 * Math.PI, 1, 300, 6)
  const { position, normal, uv } = ring.attributes
  for (let v = 0; v < position.count; v++) {
    const reach = distance * (0.8 + 0.2 * uv.getY(v))
    const [x, z] = [reach * Math.sin(position.getX(v)), -reach * Math.cos(position.getX(v))]
    const peaks = 1 - 1.3 * Math.abs(noise(x / 110, z / 110, distance)) + 0.22 * noise(x / 26, z / 26, 2)
    position.setXYZ(v, x, height * peaks * uv.getY(v), z)
  }
  ring.computeVertexNormals()
  // The feet sink, so that no sky shows between them and the land's low places.
  for (let v = 0; v < position.count; v++) if (uv.getY(v) === 0) position.setY(v, -20)
  const rock = gradient(...colors)
  return dye(ring, (v) => rock(0.35 - 1.1 * normal.getX(v) + 0.35 * (1 - uv.getY(v))))
}

/** Clouds and mountains, with their light in their colours. */
export function createHorizon(): BufferGeometry {
  MathUtils.seededRandom(21)
  const behind = Array.from({ length: 8 }, (_, i) => cloud(1.05 + 0.6 * i, between(60, 130), between(45, 90)))
  return mergeGeometries([
    range(250, 27, ['#5878c0', '#7c9cd0', '#b0c4d8']),
    range(380, 56, ['#8e92dc', '#b7aae4', '#f6d2d4']),
    cloud(0.24, 76, 105),
    cloud(-0.34, 88, 62),
    cloud(-0.08, 138, 34),
    cloud(0.62, 140, 50),
    ...behind,
  ])
}
