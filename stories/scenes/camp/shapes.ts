import * as THREE from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { lathe, lump, turned } from '../quest/shapes.js'

type Geometry = THREE.BufferGeometry

/** One flat colour, so that every change of tone is the light's. */
function paint(color: string, ...parts: Geometry[]): Geometry {
  const part = mergeGeometries(parts.map((each) => each.deleteAttribute('uv')))
  const colors = Array(part.attributes.position.count).fill(new THREE.Color(color).toArray())
  return part.setAttribute('color', new THREE.Float32BufferAttribute(colors.flat(), 3))
}

const times = <Item>(count: number, create: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => create(index))

function toadstool(x: number, z: number, size: number, lean: number): Geometry {
  const spots = times(9, (index) =>
    new THREE.SphereGeometry(0.13 + 0.03 * (index % 3), 12, 6)
      .scale(1, 0.3, 1)
      .translate(0, 0.79, 0)
      .rotateX(0.42 * Math.sqrt(index + 0.4))
      .rotateY(2.4 * index),
  )
  const cap = mergeGeometries([
    paint('#e8453c', new THREE.SphereGeometry(0.8, 32, 12, 0, 2 * Math.PI, 0, 1.65)),
    paint('#fff3dc', ...spots),
    paint('#f0cfa0', lathe(32, [0.1, 0.05], [0.7, -0.12], [0.8, -0.06])),
  ])
  const stalk = paint('#fff3dc', turned([0.24, -0.1], [0.31, 0.2], [0.22, 0.7], [0.18, 1.2]))
  return mergeGeometries([cap.scale(1, 0.72, 1).translate(0, 1.15, 0), stalk])
    .scale(size, size, size)
    .rotateZ(lean)
    .translate(x, 0, z)
}

function fir(x: number, z: number, size: number): Geometry {
  const tiers = times(4, (index) =>
    turned([0, 0], [0.85, 0], [1, 0.12], [0.55, 0.55], [0, 1.35])
      .scale(1 - 0.2 * index, 1 - 0.1 * index, 1 - 0.2 * index)
      .translate(0, 0.55 + 0.6 * index, 0),
  )
  const trunk = paint('#8a5a40', lathe(12, [0.26, 0], [0.17, 0.2], [0.15, 0.7]))
  return mergeGeometries([paint('#3f9a78', ...tiers), trunk])
    .scale(size, size, size)
    .translate(x, 0, z)
}

/** Toadstools, firs and boulders round a clearing at the origin. */
export const createWood = (): Geometry =>
  mergeGeometries([
    toadstool(2.75, -0.9, 1.45, 0.12),
    toadstool(3.5, 0.5, 0.65, -0.2),
    toadstool(-3.1, 1, 0.55, 0.2),
    toadstool(-2.6, 1.55, 0.32, -0.15),
    fir(-3.1, -1.6, 1.2),
    fir(-1.2, -3.4, 1.05),
    fir(0.9, -4.2, 1.25),
    fir(-5, -3.6, 1.4),
    fir(4.6, -3.6, 1.35),
    paint(
      '#a09cb0',
      lump([0.3, 0.2, -2], [0.85, 0.7, 0.6]),
      lump([1.2, 0.05, -1.8], [0.42, 0.36, 0.36], 4),
      lump([-4, 0.1, 0], [0.7, 0.6, 0.6]),
      lump([2.5, 0, 1.9], [0.4, 0.3, 0.34], 4),
    ),
  ])

/** Logs in a ring of stones. */
export function createHearth(): Geometry {
  const stones = times(9, (index) => lump([0.55, 0.05, 0], [0.13, 0.11, 0.17], 2).rotateY(0.7 * index))
  const logs = times(5, (index) =>
    new THREE.CapsuleGeometry(0.06, 0.42, 3, 8)
      .rotateZ(1.05)
      .translate(0.18, 0.14, 0)
      .rotateY(1.26 * index),
  )
  return mergeGeometries([paint('#8c8498', ...stones), paint('#6a3c28', ...logs)])
}

const tongue = (size: number): Geometry =>
  turned([0, 0], [0.2, 0.1], [0.24, 0.3], [0.1, 0.6], [0, 0.9]).scale(size, size, size)

export const createFlame = (): Geometry =>
  mergeGeometries([
    paint('#ff5a1e', tongue(1), tongue(0.68).rotateZ(0.5), tongue(0.58).rotateZ(-0.65)),
    paint('#ffb428', tongue(0.68).translate(0, 0.05, 0.14)),
    paint('#fff2b0', tongue(0.38).translate(0, 0.12, 0.27)),
  ])
