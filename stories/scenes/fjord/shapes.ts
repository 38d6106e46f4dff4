import { CatmullRomCurve3, Color, MathUtils, PlaneGeometry, Vector3, type BufferGeometry } from 'three'
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js'
import { tinted, warped } from '../../support/foliage.js'

const { noise } = new ImprovedNoise()
const { smoothstep } = MathUtils

interface Veil {
  /** Its hem, as points of x, y and z. */
  path: number[][]
  height: number
  density: number
}

/** A curtain of grey mist: dense at its hem, and combed out upwards. */
export function veilGeometry({ path, height, density }: Veil, columns: number): BufferGeometry {
  const hem = new CatmullRomCurve3(path.map((point) => new Vector3(...point)))
  const seed = path[0][0] + 0.37
  const sheet = warped(new PlaneGeometry(1, 1, columns, 20).translate(0.5, 0.5, 0), (point) => point.setY(point.y ** 2))
  tinted(sheet, ({ x, y }) => {
    const comb = 0.6 * noise(26 * x, seed, 0.5) + 0.45 * noise(75 * x, seed, 3.5) + 0.3 * noise(190 * x, seed, 7.5)
    const thinning = Math.exp(-(3.4 - 2.4 * comb) * y) * smoothstep(y, 0, 0.07) * (1 - y ** 2)
    return new Color().setScalar(density * (1 + 0.5 * comb) * thinning * Math.sin(Math.PI * Math.min(x, 1)) ** 0.7)
  })
  return warped(sheet, (point) => {
    const { x, y } = point
    hem.getPoint(MathUtils.clamp(x, 0, 1), point)
    point.x += height * (0.15 * noise(15 * x, seed, 9.5) + 0.12 * y)
    point.y += height * (y + 0.04 * noise(19 * x, seed, 5.5))
  })
}

/** Two ranges of peaks, with open water between them. */
function peakHeight(x: number, z: number): number {
  let crags = 0
  for (let octave = 0, size = 1; octave < 5; octave++, size *= 2.1) {
    crags += (0.5 - Math.abs(noise((x * size) / 26 + 3.3, (z * size) / 26, octave + 0.4)) * 1.5) / size
  }
  const inland = smoothstep(Math.abs(x - 4), -6, 46) * smoothstep(-z, 42, 80) + 0.45 * smoothstep(-z, 95, 125)
  return Math.max(inland * (11 + 11 * crags) - 1.5, 0)
}

/** Snow lies on the gentle slopes high up, and the rest is dark rock. */
export function peakGeometry(segments: number): BufferGeometry {
  const land = new PlaneGeometry(260, 90, 2 * segments, segments).rotateX(-Math.PI / 2).translate(0, 0, -85)
  warped(land, (point) => point.setY(peakHeight(point.x, point.z))).computeVertexNormals()
  return tinted(land, ({ x, y, z }) => new Color().setScalar(0.02 + smoothstep(y + 5 * noise(x / 3, z / 3, 1.5), 4, 6)))
}
