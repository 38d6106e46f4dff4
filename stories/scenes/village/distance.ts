// The view beyond the fence. Its light and haze are in its colours, so it needs neither lamps nor fog.
import { Color, MathUtils, PlaneGeometry, Vector3 } from 'three'
import { gradient, tinted, warped } from '../../support/foliage.js'
import { between } from '../../support/Scatter.js'
import { noise } from '../valley/land.js'
import { palette } from './palette.js'
import { ball, box, drum, merge, paint, put, times, type Part } from '../../support/parts.js'

export const sun = new Vector3(-0.46, 0.62, 0.64)

const HAZE = new Color('#b4d4ec')
const SHADE = new Color('#8c96d8')
const { smoothstep } = MathUtils

/** Shades a part by the sun, and fades it with distance. */
function bake(part: Part): Part {
  const { position, normal, color } = part.attributes
  const [tone, facing] = [new Color(), new Vector3()]
  for (let i = 0; i < color.count; i++) {
    const lit = smoothstep(facing.fromBufferAttribute(normal, i).dot(sun), 0, 0.5)
    tone.fromBufferAttribute(color, i)
    tone.lerp(tone.clone().multiply(SHADE), 1 - lit).lerp(HAZE, 0.55 * smoothstep(-position.getZ(i), 20, 190))
    color.setXYZ(i, tone.r, tone.g, tone.b)
  }
  return part
}

const MILL = { x: 13.5, z: -50 }

function heightAt(x: number, z: number): number {
  const knoll = 5 * Math.exp(-((x - MILL.x) ** 2 + (z - MILL.z) ** 2) / 260)
  return smoothstep(-z, 24, 60) * (knoll + 0.05 * (-z - 45) + 3 * noise(x / 34, z / 30, 3) + 0.5) - 0.05
}

function createFields(): Part {
  const crops = ['#a5d05a', '#f5cf5c', '#7cc05a', '#c6dc66', '#b79ae0', '#8cc85c', '#f7dc7c'].map(
    (hex) => new Color(hex),
  )
  const land = paint('white', new PlaneGeometry(2, 1, 90, 30))
  warped(land, (point) => {
    const z = -23 - 130 * (point.y + 0.5) ** 1.5
    const x = point.x * (70 - 1.6 * z)
    point.set(x, heightAt(x, z), z)
  }).computeVertexNormals()
  return tinted(land, ({ x, z }) => {
    const field = Math.floor((-z - 23) / 13 + 0.6 * Math.sin(x / 11)) + 3 * Math.floor((x + 0.4 * z) / 34)
    return z > -26 ? crops[0] : crops[MathUtils.euclideanModulo(field, crops.length)]
  })
}

const createWoods = (): Part[] =>
  times(70, (i) => {
    const z = between(-130, -36)
    const x = between(-1, 1) * (20 - z)
    const size = between(0.8, 1.4) * (Math.hypot(x - MILL.x, z - MILL.z) < 10 ? 0.4 : 1)
    const radii: [number, number, number] =
      i % 3 ? [1.9 * size, 1.5 * size, 1.9 * size] : [0.7 * size, 2.8 * size, 0.7 * size]
    return ball(
      i % 3 ? (i % 7 ? palette.leaf : palette.blossom) : palette.pine,
      radii,
      [x, heightAt(x, z) + 0.6 * radii[1], z],
      6,
    )
  })

function createMill(): Part {
  const sails = times(4, (i) =>
    merge(box(palette.timber, [0.4, 5, 0.1], [0, 2.5, 0]), box(palette.sand, [1.2, 3.8, 0.1], [0.72, 3.1, 0])).rotateZ(
      0.6 + (i * Math.PI) / 2,
    ),
  )
  const mill = merge(
    drum(palette.plaster, 2.1, 1.4, 5.6),
    drum(palette.scarlet, 1.9, 0, 2.4).translate(0, 5.6, 0),
    box(palette.timber, [0.9, 1.7, 0.4], [0, 1, 1.9]),
    merge(sails).translate(0, 5.8, 2.2),
  )
  return put(mill, [MILL.x, heightAt(MILL.x, MILL.z) - 0.3, MILL.z], [0, -0.55, 0])
}

function createRange(distance: number, height: number, rock: (at: number) => Color, snowline: number): Part {
  const range = paint('white', new PlaneGeometry(2, 1, 200, 7))
  warped(range, (point) => {
    const [x, up] = [point.x * 2.2 * distance, point.y + 0.5]
    const peak = 0.75 * Math.exp(-Math.abs(x / distance - 0.04) * 7) * (snowline < 2 ? 1 : 0)
    const ridge = 0.62 - 0.6 * Math.abs(noise(x / 60, up, distance)) + 0.1 * noise(x / 13, 3 * up, 2) + peak
    point.set(x, height * ridge * up, -distance - 30 * up)
  }).computeVertexNormals()
  let vertex = 0
  return tinted(range, ({ x, y }) => {
    const lit = 0.5 - 1.3 * range.attributes.normal.getX(vertex++)
    const snow = smoothstep(y / height + 0.12 * Math.sin(x / 3), snowline, snowline + 0.08)
    return rock(lit)
      .lerp(gradient('#b8c4f4', '#fffaf0')(2 * lit - 0.3), snow)
      .lerp(HAZE, 1 - smoothstep(y / height, 0, 0.5))
  })
}

/** A heap of puffs, flat below. */
function createCloud(x: number, y: number, width: number): Part {
  const vapour = gradient('#b4bcf0', '#dcd4f4', '#fff0e4', '#ffffff')
  const puffs = times(16, () => {
    const across = between(-1, 1)
    const heap = 1.1 - Math.abs(across)
    const radius = width * (0.1 + 0.2 * heap) * between(0.7, 1.1)
    const middle = new Vector3(across * width, between(0, 0.6) * heap * width, between(-0.2, 0.2) * width)
    const puff = ball('white', [1.25 * radius, radius, radius], middle.toArray(), 10)
    tinted(puff, (point) =>
      vapour(0.35 + (0.7 * point.y) / width + (0.4 * point.clone().sub(middle).dot(sun)) / radius),
    )
    return warped(puff, (point) => point.setY(Math.max(point.y, 0.2 * point.y)))
  })
  return merge(puffs).translate(x, y, -330)
}

export function createDistance(): Part {
  MathUtils.seededRandom(8)
  const air = gradient('#fff0d0', '#c4ecf0', '#78c8f4', '#4ca4ec', '#3c88e0', '#3474d4')
  const sky = paint('white', new PlaneGeometry(4000, 500, 1, 20).translate(0, 240, -400))
  // Nearest first, so that what is hidden is not shaded.
  return merge(
    bake(merge(createMill(), createWoods(), createFields())),
    createRange(150, 22, gradient('#5c94c4', '#7cb4c8', '#a8d4c0'), 2),
    createRange(230, 44, gradient('#7c88d8', '#a0a4e4', '#e4c8e0'), 0.72),
    [
      [175, 30, 66],
      [-100, 58, 44],
      [-190, 40, 65],
      [300, 50, 60],
      [-370, 56, 55],
      [40, 135, 36],
      [-70, 190, 44],
    ].map(([x, y, width]) => createCloud(x, y, width)),
    tinted(sky, ({ y }) => air(y / 220)),
  )
}
