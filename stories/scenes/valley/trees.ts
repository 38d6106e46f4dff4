import { CylinderGeometry, MathUtils, SphereGeometry, type BufferGeometry } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { between } from '../../support/Scatter.js'
import { heightAt, noise, village, WATER_LEVEL } from './land.js'
import { dye, gradient, oneOf, scatter } from './parts.js'

/** From shade to sunlight. */
const leaves = {
  green: gradient('#24587a', '#3f8a55', '#a9c845'),
  lime: gradient('#35757a', '#86b040', '#e6dc58'),
  gold: gradient('#96506a', '#e8932f', '#ffd558'),
  blossom: gradient('#8c68b8', '#ee94b4', '#ffe0dc'),
  cypress: gradient('#27508a', '#2c7a62', '#8cb848'),
}

export interface Tree {
  x: number
  z: number
  height: number
  kind: keyof typeof leaves
}

/** The trees that frame the opening view, then those that meet the eye on the way round. */
const framing: Tree[] = [
  { x: -15, z: -29, height: 13.5, kind: 'cypress' },
  { x: -17.6, z: -31, height: 11, kind: 'cypress' },
  { x: 18, z: -33, height: 11, kind: 'blossom' },
  { x: 27, z: -68, height: 9, kind: 'gold' },
  { x: 8, z: -73, height: 10, kind: 'cypress' },
  { x: 11, z: -74, height: 8, kind: 'cypress' },
  { x: -30, z: -66, height: 7, kind: 'blossom' },
  { x: -22, z: -92, height: 10, kind: 'cypress' },
  { x: 34, z: -11, height: 11, kind: 'gold' },
  { x: 36, z: 12, height: 14, kind: 'cypress' },
  { x: 39, z: 16, height: 11, kind: 'cypress' },
  { x: 14, z: 36, height: 11, kind: 'lime' },
  { x: -9, z: 40, height: 10, kind: 'blossom' },
  { x: -26, z: 25, height: 14, kind: 'cypress' },
  { x: -38, z: 2, height: 11, kind: 'gold' },
]

export function plantTrees(): Tree[] {
  MathUtils.seededRandom(12)
  const wild = Array.from({ length: 520 }, (): Tree => {
    const [x, z] = scatter(34, 160)
    const kind = oneOf<Tree['kind']>(['green', 'green', 'green', 'lime', 'lime', 'gold', 'blossom', 'cypress'])
    return { x, z, kind, height: between(3.6, 6) * (kind === 'cypress' ? 1.5 : 1) }
  })
  const inWood = ({ x, z }: Tree): boolean => noise(x / 20, z / 20, 7) > 0.14 && heightAt(x, z) > WATER_LEVEL
  const hidesVillage = ({ x, z }: Tree): boolean =>
    Math.hypot(x - village.x, z - village.z) < village.radius || (z > -64 && Math.abs(x) < -0.7 * z)
  return [...framing, ...wild.filter((tree) => inWood(tree) && !hidesVillage(tree))]
}

function createTree(tree: Tree): BufferGeometry {
  const { x, z, height, kind } = tree
  const count = framing.includes(tree) ? 34 : 4
  const size = count ** -0.4
  const clumps = Array.from({ length: count }, (_, i) => {
    const [up, turn] = [(i + 0.5) / count, i * 2.4]
    const clump = new SphereGeometry(1, 7, 5)
    const girth = kind === 'cypress' ? 0.12 * Math.sin(2.5 * (1.05 - up) ** 1.3) + 0.015 : 0.6 * Math.sqrt(up - up * up)
    const radius = 0.46 * size * between(0.85, 1.2)
    if (kind === 'cypress') clump.scale(0.75 * girth, 0.13 + 0.5 / count, 0.75 * girth).translate(0, 0.1 + 0.8 * up, 0)
    else clump.scale(radius, 0.85 * radius, radius).translate(0, 0.36 + 0.48 * up, 0)
    const reach = girth * (kind === 'cypress' ? 0.5 * (1 - size) : 1.3 - size)
    clump.translate(reach * Math.cos(turn), 0, reach * Math.sin(turn))
    const { normal } = clump.attributes
    return dye(clump, (v) => leaves[kind](0.35 + 0.3 * up + 0.3 * normal.getY(v) - 0.25 * normal.getX(v)))
  })
  const trunk = dye(new CylinderGeometry(0.025, 0.04, 0.6, 5, 1, true).translate(0, 0.2, 0), '#5b4058')
  return mergeGeometries([trunk, ...clumps])
    .scale(height, height, height)
    .translate(x, heightAt(x, z), z)
}

export const createTrees = (trees: Tree[]): BufferGeometry => mergeGeometries(trees.map(createTree))
