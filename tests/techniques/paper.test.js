import { PaperEffect } from 'rennet/vanilla/effects'
import * as THREE from 'three'
import { expect, test } from 'vitest'
import { drawWithEffects, effectOptions } from '../support/composer.js'
import { failOnConsoleMessages } from '../support/console.js'
import { flatCamera, quad } from '../support/gl.js'
import { mean, pixelAt, pixelsOf } from '../support/pictures.js'

failOnConsoleMessages()

const sheet = (color) => quad(new THREE.MeshBasicMaterial({ color }))
const bare = { color: 'white', grain: 0, wobble: 0, bleed: 0 }

function painted(meshes, props, size = 192) {
  const camera = flatCamera()
  const effect = new PaperEffect({ ...effectOptions(), camera, ...bare, ...props })
  return drawWithEffects(new THREE.Scene().add(...meshes), [[effect]], { camera, size })
}

const redsOf = (picture) => pixelsOf(picture).map(([red]) => red)

test("white, and the margin, become the paper's colour", () => {
  const color = [0.9, 0.8, 0.6]
  const [white, framed] = [painted([sheet('white')], { color }), painted([sheet('navy')], { color, margin: 0.1 })]
  for (const pixel of [pixelAt(white, 96, 96), pixelAt(framed, 3, 96)])
    color.forEach((value, channel) => expect(pixel[channel]).toBeCloseTo(value, 2))
  expect(pixelAt(framed, 96, 96)[0]).toBeLessThan(0.01)
})

test('grain mottles a wash, keeps its mean, and is the same at any resolution', () => {
  const [small, large] = [64, 192].map((size) =>
    painted([sheet(new THREE.Color(0.4, 0.4, 0.4))], { grain: 1, grainSize: 0.04 }, size),
  )
  const reds = redsOf(large)
  expect(Math.max(...reds) - Math.min(...reds)).toBeGreaterThan(0.1)
  expect(Math.abs(mean(reds) - 0.4)).toBeLessThan(0.03)
  for (let at = 0; at < 64; at++)
    expect(pixelAt(small, at, at)[0]).toBeCloseTo(pixelAt(large, 3 * at + 1, 3 * at + 1)[0], 2)
})

test('wobble makes a straight edge wander', () => {
  const wanderOf = (wobble) => {
    const reds = redsOf(painted([sheet('white').translateX(1)], { wobble }))
    const widths = Array.from({ length: 192 }, (_, y) => 192 * mean(reds.slice(192 * y, 192 * (y + 1))))
    return Math.max(...widths) - Math.min(...widths)
  }
  expect(wanderOf(0)).toBeLessThan(0.01)
  expect(wanderOf(1)).toBeGreaterThan(0.5)
})

test('dark paint bleeds onto what is behind it, and never onto what is nearer', () => {
  const stained = (z) => {
    const picture = painted([sheet('white').translateX(1), sheet('black').translateX(-1).translateZ(z)], { bleed: 1 })
    return redsOf(picture).filter((red, index) => index % 192 >= 97 && red < 0.95).length
  }
  expect(stained(0.3)).toBeGreaterThan(20)
  expect(stained(-0.3)).toBe(0)
})
