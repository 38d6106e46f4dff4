import { Color, MathUtils, SphereGeometry, type BufferGeometry, type Texture } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { gradient } from '../../support/foliage.js'
import { isTest } from '../../support/index.js'
import { between } from '../../support/Scatter.js'
import { sketch } from '../../support/sketch.js'
import { arms } from './beast.js'
import { painted, sheet, withWave, type Point } from './shapes.js'

/** Each is a wavelength, a height and a heading. */
const swells = [
  [9.5, 0.36, 0.45],
  [5.6, 0.25, -0.5],
  [3.3, 0.13, 0.95],
  [2.1, 0.07, -0.2],
  [1.3, 0.035, -1.1],
]

/** A fan of water, finest near the camera, under Gerstner's waves. */
export function createSea(): BufferGeometry {
  const detail = isTest ? 40 : 170
  const water = sheet(detail, detail, (u, v) => {
    const [reach, angle] = [5 + 38 * v + 170 * v ** 6, 1.9 * (u - 0.5)]
    return [reach * Math.sin(angle), 0, 28 - reach * Math.cos(angle)]
  })
  return withWave(water, ({ x, z }, phase) => {
    const offset: Point = [0, 0, 0]
    for (const [length, height, heading] of swells) {
      const [across, ahead] = [Math.sin(heading), Math.cos(heading)]
      const angle = (2 * Math.PI * (x * across + z * ahead)) / length + Math.sin(0.3 * x + length) - phase
      // Far off, the grid is too coarse for the short ones.
      const size = height * (1 - MathUtils.smoothstep(-z, 5 * length, 16 * length))
      offset[0] += 0.9 * size * across * Math.cos(angle)
      offset[1] += size * Math.sin(angle)
      offset[2] += 0.9 * size * ahead * Math.cos(angle)
    }
    return offset
  })
}

const puff = (radius: number, at: Point, detail: number): BufferGeometry =>
  painted(new SphereGeometry(radius, isTest ? 5 : detail, isTest ? 3 : 0.7 * detail).translate(...at), 'white')

/** Spray, where the animal breaks the water. */
export function createFoam(): BufferGeometry {
  MathUtils.seededRandom(4)
  const rings = [...arms.map(({ path, radius }) => [path[1][0], path[1][2], radius]), [6.5, -1.2, 2.4]]
  const puffs = rings.flatMap(([x, z, radius]) =>
    Array.from({ length: 110 * radius }, () => {
      const [angle, out] = [between(0, 2 * Math.PI), between(0, 1)]
      const reach = radius + 0.9 * out
      const at: Point = [x + reach * Math.cos(angle), 0.1 + 1.5 * out * between(0, 1) ** 3, z + reach * Math.sin(angle)]
      return puff(0.035 + 0.24 * (1 - out) ** 2, at, 10)
    }),
  )
  return withWave(mergeGeometries(puffs), ({ x, z }, phase) => [0, 0.2 * Math.sin(0.3 * x + 0.6 * z - phase), 0])
}

/** Each is x, y, z and half a width. */
const banks = [
  [-44, 1, -100, 30],
  [48, 1, -105, 36],
  [-43, 30, -70, 13],
  [33, 28.5, -75, 17],
]

/** Rows of billows on flat bases. */
export function createClouds(): BufferGeometry {
  MathUtils.seededRandom(2)
  const puffs = banks.flatMap(([x, y, z, width]) =>
    Array.from({ length: 26 }, (_, index) => {
      const [across, isFront] = [index / 12.5 - 1, index % 2]
      const radius = width * (0.07 + (isFront ? 0.1 : 0.2) * (1 - Math.abs(across)) * between(0.55, 1.15))
      const at: Point = [0.62 * width * across, (isFront ? 0.1 : 0.55) * radius, 0.13 * width * isFront]
      const billow = puff(radius, at, 28)
      const { position } = billow.attributes
      for (let each = 0; each < position.count; each++) {
        const height = position.getY(each)
        position.setY(each, Math.max(height, 0.25 * height))
      }
      return billow.scale(1.5, 1, 1).translate(x, y, z)
    }),
  )
  return mergeGeometries(puffs)
}

/** Each is x, y, half a span and a tilt. */
const gulls = [
  [-6.3, 10.9, 0.5, 0.3],
  [-5, 12.3, 0.38, -0.2],
  [-2.4, 13.2, 0.3, 0.15],
  [-0.6, 12.4, 0.36, -0.3],
]

export function createGulls(): BufferGeometry {
  const wings = sheet(16, 1, (u, v) => {
    const out = Math.abs(2 * u - 1)
    return [2 * u - 1, 0.42 * Math.sin(2.3 * out) + 0.2 * (v - 1) * (1 - out), 0]
  })
  return mergeGeometries(
    gulls.map(([x, y, span, tilt]) => wings.clone().scale(span, span, 1).rotateZ(tilt).translate(x, y, -12)),
  )
}

/** For a dome whose pole is the sun: a pale disc, and rays that darken away from it. */
export function paintSky(): Texture {
  const dusk = gradient('#ffcf5e', '#f5a84a', '#7fa08c', '#3a7f8c', '#245270', '#1d3554')
  const [SUN, NIGHT] = [27, 92]
  return sketch(1024, (pen) => {
    for (let ray = 0; ray < 48; ray++) {
      const light = pen.createLinearGradient(0, SUN, 0, NIGHT * (ray % 2 ? 1 : 1.22))
      for (let stop = 0; stop <= 10; stop++) light.addColorStop(stop / 10, new Color(dusk(stop / 10)).getStyle())
      pen.fillStyle = light
      pen.fillRect((256 * ray) / 48, 0, 256, 256)
    }
    pen.fillStyle = '#fffbe8'
    pen.fillRect(0, 0, 256, SUN)
  })
}
