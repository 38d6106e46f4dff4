// The living edge of Greg Lobanov's "Chicory: A Colorful Tale". shaders/lib/ink.glsl explains each step.
import { float, vec2 } from 'three/tsl'
import type { TextureNode } from 'three/webgpu'
import type { Float, Vec2, Vec3, Vec4 } from '../types.js'
import { askew, pick, slopeOf } from './math.js'

function inkSample(tile: TextureNode, cell: Vec2, drift: Vec2): Float {
  const CELLS_PER_TILE = 64
  return tile.sample(cell.mul(1 / CELLS_PER_TILE).add(drift)).level(float(0)).r
}

function inkFlatten(samples: Float[]): Float {
  const [LOGISTIC_FIT, DEVIATIONS_STORED] = [1.702, 8]
  const sum = samples.reduce((sum, sample) => sum.add(sample))
  return float(0.5 * samples.length)
    .sub(sum)
    .mul((LOGISTIC_FIT * DEVIATIONS_STORED) / Math.sqrt(samples.length))
    .exp()
    .add(1)
    .reciprocal()
}

/** Noise on a plane. */
export function inkNoise(tile: TextureNode, cell: Vec2, drift: Vec4): Float {
  const [C, S] = [0.87 * 0.7986, 0.87 * 0.6018]
  const turned = vec2(cell.dot(vec2(C, -S)), cell.dot(vec2(S, C)))
  return inkFlatten([inkSample(tile, cell, drift.xy), inkSample(tile, turned, drift.zw)])
}

/** Noise that fills space: the tile seen along the six axes of an icosahedron. */
export function inkSolidNoise(tile: TextureNode, cell: Vec3, drift: Vec4): Float {
  const GAIN = 1.15
  const [S, C] = [0.5257 * GAIN, 0.8507 * GAIN]
  const [RIPPLE_HEIGHT, RIPPLE_FREQUENCY] = [1.1, 0.3]
  const turned = askew(cell)
  const { x, y, z } = turned.add(turned.yzx.mul(RIPPLE_FREQUENCY).sin().mul(RIPPLE_HEIGHT))
  return inkFlatten([
    inkSample(tile, vec2(x.mul(GAIN), y.mul(C).add(z.mul(S))), drift.xy),
    inkSample(tile, vec2(y.mul(C).sub(z.mul(S)), x.mul(GAIN)), drift.zw.add(0.17)),
    inkSample(tile, vec2(y.mul(GAIN), z.mul(C).add(x.mul(S))), drift.xy.negate().add(0.31)),
    inkSample(tile, vec2(z.mul(C).sub(x.mul(S)), y.mul(GAIN)), drift.zw.negate().add(0.53)),
    inkSample(tile, vec2(z.mul(GAIN), x.mul(C).add(y.mul(S))), drift.wx.add(0.71)),
    inkSample(tile, vec2(x.mul(C).sub(y.mul(S)), z.mul(GAIN)), drift.yz.add(0.89)),
  ])
}

/** How much `value` changes from one pixel to the next, squared. */
export function inkSlope2(value: Float): Float {
  const slope = slopeOf(value)
  return slope.dot(slope)
}

/** The share of a pixel in which `level` exceeds `cut`, given their squared slope. Levels of 0 and 1 are exact. */
export function inkCover(level: Float, cut: Float, slope2: Float): Float {
  const cover = level.sub(cut).mul(slope2.add(1e-12).inverseSqrt()).add(0.5).saturate()
  return pick(level.lessThanEqual(0), 0, pick(level.greaterThanEqual(1), 1, cover))
}
