import { CatmullRomCurve3, MathUtils, Vector3, type BufferGeometry } from 'three'
import { createSwimmer, type Surface } from './swim.js'

const [AROUND, ALONG] = [48, 110]
/** Repeats of the scale map around the body, at a `scaleSize` of 1. */
const GIRTH = 4

/** From snout to tail: x, the height of the middle, and half the depth. */
const profile = new CatmullRomCurve3(
  [
    [-1.4, 0.075, 0],
    [-1.39, 0.07, 0.045],
    [-1.31, 0.045, 0.105],
    [-1.14, 0.01, 0.205],
    [-0.88, 0, 0.285],
    [-0.52, 0, 0.31],
    [-0.15, 0, 0.265],
    [0.12, 0, 0.195],
    [0.36, 0, 0.135],
    [0.56, 0, 0],
  ].map((station) => new Vector3(...station)),
)

const skin: Surface = (around, along, target) => {
  const { x, y, z: radius } = profile.getPointAt(along, target)
  const [up, out] = [-Math.cos(around * 2 * Math.PI), Math.sin(around * 2 * Math.PI)]
  const pastGill = x + 0.8 + 0.24 * (up + 0.15) ** 2
  const gill = MathUtils.smoothstep(pastGill, -0.25, 0) * (1 - MathUtils.smoothstep(pastGill, 0, 0.03))
  const width = MathUtils.lerp(0.74, 0.12, MathUtils.smoothstep(x, -1.1, 0.75)) * (1 + 0.2 * gill)
  target.set(x, y + radius * up, -radius * width * out)
  return 0
}

/** The body. Its UVs crowd where it narrows, so that scales shrink there and stay round. */
export function createBody(): BufferGeometry {
  const geometry = createSwimmer(skin, AROUND, ALONG)
  const { uv } = geometry.attributes
  const step = profile.getLength() / ALONG
  for (let ring = 0, v = 0; ring <= ALONG; ring++) {
    v -= (GIRTH * step) / (5.6 * Math.max(profile.getPointAt(ring / ALONG).z, 0.06))
    for (let i = 0; i <= AROUND; i++) uv.setXY(ring * (AROUND + 1) + i, (GIRTH * i) / AROUND, v)
  }
  return geometry
}
