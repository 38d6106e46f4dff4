import { CylinderGeometry, MathUtils, PlaneGeometry, SphereGeometry, Vector3, type BufferGeometry } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { gradient, tinted, translucent, warped } from '../../support/foliage.js'
import { between } from '../../support/Scatter.js'

const HEIGHT = 9
const LEAVES = 34
const amber = gradient('#3c4416', '#9a8418', '#f2c23a')

/** A rippled leaf that leaves the stalk along x, and lifts. */
function leaf(length: number, glow: number): BufferGeometry {
  const [ripple, lift] = [between(0, 6), between(0.1, 0.9)]
  const blade = new PlaneGeometry(1, 1, 10, 2).translate(0.5, 0, 0)
  tinted(blade, ({ x, y }) => amber(glow + 0.25 * x + 0.35 * Math.abs(y) - 0.2))
  warped(blade, (point) => {
    const { x, y } = point
    const across = y * 0.2 * Math.sin(Math.PI * x ** 0.7) * (1 + 0.16 * Math.sin(x * 22 + ripple))
    point.set(x, across + lift * x * (1 - 0.6 * x) + 0.04 * Math.sin(x * 8 + ripple), across * Math.sin(4 * x + ripple))
    point.multiplyScalar(length)
  })
  const float = tinted(new SphereGeometry(0.04, 5, 3).scale(1.7, 1, 1), () => amber(glow + 0.3))
  return mergeGeometries([translucent(blade, new Vector3(0.4, 1, 0).normalize()), float]).translate(0.07, 0, 0)
}

/** One stalk of giant kelp, rooted at the origin. */
export function frondGeometry(): BufferGeometry {
  MathUtils.seededRandom(4)
  const stalk = new CylinderGeometry(0.012, 0.03, HEIGHT, 4, 24, true).translate(0, HEIGHT / 2, 0)
  const leaves = Array.from({ length: LEAVES }, (_, index) => {
    const along = (index + 2) / (LEAVES + 1)
    return leaf(between(0.85, 1.4) * (1 - 0.5 * along ** 4), 0.15 + 0.75 * along + between(-0.12, 0.12))
      .rotateZ(between(0.1, 0.6) + 0.5 * along ** 4)
      .rotateY(index * Math.PI + between(-0.8, 0.8))
      .translate(0, along * HEIGHT, 0)
  })
  return mergeGeometries([tinted(stalk, ({ y }) => amber((0.6 * y) / HEIGHT)), ...leaves])
}
