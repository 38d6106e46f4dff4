import { BufferGeometry, CircleGeometry, Float32BufferAttribute, MathUtils, SphereGeometry } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { between } from '../../support/Scatter.js'
import { heightAt, noise, shadows } from './land.js'
import { dye, gradient, oneOf } from './parts.js'

const green = gradient('#25604e', '#4a8c3e', '#93bc42', '#e4e070')
const poppy = { petals: gradient('#a01428', '#f4381e', '#ff6a38'), heart: '#2a1c34', size: 0.075, lobes: 4 }
const daisy = { petals: gradient('#e0d8f0', '#fffdf4'), heart: '#ffc020', size: 0.055, lobes: 8 }
const cornflower = { petals: gradient('#3a3cb0', '#7c8cff'), heart: '#30287c', size: 0.045, lobes: 8 }

function spot(radius: number): [x: number, y: number, z: number] {
  const [distance, bearing] = [radius * between(0, 1) ** 0.62, between(0, 2 * Math.PI)]
  const [x, z] = [distance * Math.cos(bearing), distance * Math.sin(bearing)]
  return [x, heightAt(x, z), z]
}

/** How deep a place lies in the shadows of the painter and the easel, from 0 to 1. */
const shadeAt = (x: number, z: number): number =>
  Math.max(...shadows.map((shadow) => 1 - MathUtils.smoothstep(Math.hypot(x - shadow.x, z - shadow.z), 0.3, 0.8)))

/** Bent blades of three triangles each. */
function grass(count: number): BufferGeometry {
  const [positions, shades, indices]: number[][] = [[], [], []]
  for (let i = 0; i < count; i++) {
    const [x, y, z] = spot(6.5)
    const patch = noise(x * 0.7, z * 0.7, 4)
    const [height, turn, lean] = [between(0.14, 0.36) * (1 + patch), between(0, Math.PI), between(-0.4, 0.7)]
    const light = (between(0.6, 1) + 0.5 * patch) * (1 - 0.7 * shadeAt(x, z))
    for (const [up, side] of [
      [0, -1],
      [0, 1],
      [0.55, -0.8],
      [0.55, 0.8],
      [1, 0],
    ]) {
      const across = 0.016 * side
      positions.push(
        x + across * Math.cos(turn) + lean * height * up * up,
        y + height * up,
        z + across * Math.sin(turn),
      )
      shades.push(light * (0.25 + 0.75 * up))
    }
    indices.push(...[0, 1, 2, 2, 1, 3, 2, 3, 4].map((corner) => 5 * i + corner))
  }
  const blades = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(positions, 3))
  return dye(blades.setIndex(indices), (v) => green(shades[v]))
}

function flower(): BufferGeometry {
  const { petals, heart, size, lobes } = oneOf([poppy, poppy, poppy, daisy, daisy, cornflower])
  const cup = new CircleGeometry(1, 16)
  const { position } = cup.attributes
  for (let v = 1; v < position.count; v++) {
    const reach = v % (16 / lobes) ? 1 : lobes > 4 ? 0.5 : 0.8
    position.setXYZ(v, position.getX(v) * reach, position.getY(v) * reach, (2.2 * reach) / lobes)
  }
  const head = mergeGeometries([
    dye(cup, (v) => petals(v && 0.7 - 0.3 * position.getX(v))),
    dye(new SphereGeometry(0.25, 5, 3).translate(0, 0, 0.15), heart),
  ])
  const height = between(0.25, 0.5)
  const stalk = new CircleGeometry(1, 3).rotateZ(Math.PI / 2).scale(0.01, height, 1)
  head.scale(size, size, size).rotateX(between(-1.3, -0.4)).translate(0, height, 0)
  return mergeGeometries([head, dye(stalk, '#3f7c44')])
    .rotateZ(between(-0.25, 0.15))
    .rotateY(between(-1.2, 1.2))
    .translate(...spot(9))
    .deleteAttribute('normal')
    .deleteAttribute('uv')
}

/** The grass and flowers on the knoll, with their light in their colours. */
export function createMeadow(): BufferGeometry {
  MathUtils.seededRandom(9)
  return mergeGeometries([grass(11000), ...Array.from({ length: 640 }, flower)])
}
