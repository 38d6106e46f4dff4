// A ball whose normal is known at every pixel, lamps for it, and a way to hold its picture to a formula.
import * as THREE from 'three'
import { expect } from 'vitest'
import { pixelAt } from './pictures.js'

const { Vector3 } = THREE
const geometry = new THREE.SphereGeometry(1, 96, 64)

export const PAINT = new THREE.Color(0.8, 0.6, 0.4)

/** Fills the flat camera's frame. */
export const ball = (kind = 'Lambert', options) =>
  new THREE.Mesh(geometry, new THREE[`Mesh${kind}Material`]({ color: PAINT, ...options }))

/** A matte white surface that faces it gives off its colour, times `level`, at a distance of 1. */
export function lamp(kind, color, position, level = 1) {
  const light = new THREE[`${kind}Light`](color, level * Math.PI)
  light.position.set(...position)
  return light
}

export const falloffOf = (light, at) => {
  if (light.isDirectionalLight) return 1
  const away = light.position.clone().sub(at)
  const { angle, penumbra } = light
  const cosine = Math.cos(away.angleTo(light.position))
  const cone = angle ? THREE.MathUtils.smoothstep(cosine, Math.cos(angle), Math.cos(angle * (1 - penumbra))) : 1
  return cone / away.length() ** light.decay
}

export const toLamp = (light, at) =>
  light.position
    .clone()
    .sub(light.isDirectionalLight ? new Vector3() : at)
    .normalize()

export const colorOf = (light) => light.color.clone().multiplyScalar(light.intensity / Math.PI)

/** Compares the ball with `formula(normal)`, a colour, but within `margin` pixels of its edges. */
export function expectBall(picture, formula, { tolerance = 0.01, margin = 1 } = {}) {
  const size = picture.width
  function expectedAt(column, row) {
    const [x, y] = [column, row].map((index) => ((index + 0.5) / size) * 2 - 1)
    return x * x + y * y < 0.96 ? formula(new Vector3(x, y, Math.sqrt(1 - x * x - y * y))).toArray() : undefined
  }
  const apart = (a, b) => Math.max(...a.map((value, channel) => Math.abs(value - b[channel])))
  const wrong = []
  let compared = 0
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const around = [-margin, margin].flatMap((x) => [-margin, margin].map((y) => expectedAt(column + x, row + y)))
      if (around.includes(undefined)) continue
      const [expected, drawn] = [expectedAt(column, row), pixelAt(picture, column, row)]
      // Away from an edge, a value is the mean of those on either side.
      const mean = (a, b) => around[a].map((value, channel) => (value + around[b][channel]) / 2)
      if (Math.max(apart(expected, mean(0, 3)), apart(expected, mean(1, 2))) > tolerance / 4) continue
      compared++
      if (!(apart(expected, drawn) <= tolerance)) wrong.push(`${column}, ${row}: ${drawn} is not ${expected}`)
    }
  }
  expect(compared / size ** 2, 'share that was compared').toBeGreaterThan(0.25)
  expect(wrong.length, `wrong pixels, such as ${wrong[wrong.length >> 1]}`).toBe(0)
}

/** A white wall that fills the flat camera's frame. */
export const wall = (kind = 'Lambert', options) =>
  Object.assign(new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE[`Mesh${kind}Material`](options)), {
    receiveShadow: true,
  })

/** Unseen, it keeps a lamp on the z axis off all that is left of x = 0. */
export function blind() {
  const material = new THREE.MeshBasicMaterial({ colorWrite: false, depthWrite: false, side: THREE.DoubleSide })
  return Object.assign(new THREE.Mesh(new THREE.PlaneGeometry(4, 8).translate(-2, 0, 1.5), material), {
    castShadow: true,
  })
}
