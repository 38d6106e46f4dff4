import { BoxGeometry, ConeGeometry, CylinderGeometry, MathUtils, type BufferGeometry } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { between } from '../../support/Scatter.js'
import { heightAt, village, WATER_LEVEL } from './land.js'
import { dye, oneOf } from './parts.js'

const plasters = ['#fff3dc', '#fff3dc', '#ffe0a8', '#ffd2bc', '#fffaf0']
const tiles = ['#e2552e', '#ee7438', '#c9432f']
const WINDOW = '#7c80b8'

/** Stands on y = 0, with footings below for sloping ground. */
const block = (width: number, height: number, depth: number, color: string): BufferGeometry =>
  dye(new BoxGeometry(width, height + 2, depth).translate(0, height / 2 - 1, 0), color)

/** A box that shows on two opposite walls. */
const opening = (x: number, y: number, depth: number, height = 0.9): BufferGeometry =>
  dye(new BoxGeometry(0.6, height, depth + 0.1).translate(x, y, 0), WINDOW)

function house(): BufferGeometry {
  const [width, height, depth] = [between(3.8, 5.4), between(2.6, 3.6), 3.4]
  const roof = new CylinderGeometry(1, 1, width + 0.5, 3)
    .rotateZ(Math.PI / 2)
    .rotateX(-Math.PI / 2)
    .scale(1, 1.3, 2.3)
    .translate(0, height + 0.62, 0)
  const windows = [-0.25, 0.25].map((across) => opening(across * width, height - 1.1, depth))
  return mergeGeometries([block(width, height, depth, oneOf(plasters)), dye(roof, oneOf(tiles)), ...windows])
}

function belfry(): BufferGeometry {
  const spire = new ConeGeometry(2.5, 6, 4).rotateY(Math.PI / 4).translate(0, 14.5, 0)
  return mergeGeometries([block(3, 11.5, 3, plasters[0]), opening(0, 9.6, 3, 1.9), dye(spire, '#4d5fa8')])
}

function sailboat(x: number, z: number): BufferGeometry {
  const sail = new ConeGeometry(1.15, 3.4, 4).scale(1, 1, 0.15).translate(0, 2.2, 0)
  return mergeGeometries([block(2.8, 0.4, 0.9, tiles[2]), dye(sail, '#ffffff')]).translate(x, WATER_LEVEL, z)
}

/** Houses in a spiral around a belfry, and their boats on the lake below. */
export function createVillage(): BufferGeometry {
  MathUtils.seededRandom(8)
  const buildings = Array.from({ length: 14 }, (_, i) => {
    const reach = 5.3 * Math.sqrt(i)
    const [x, z] = [village.x + reach * Math.cos(i * 2.4), village.z + 0.8 * reach * Math.sin(i * 2.4)]
    return (i ? house() : belfry()).scale(1.2, 1.2, 1.2).rotateY(between(-0.7, -0.2)).translate(x, heightAt(x, z), z)
  })
  return mergeGeometries([...buildings, sailboat(-11, -51), sailboat(-2, -56)])
}
