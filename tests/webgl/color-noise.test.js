import { ColorNoiseLayer, setLayers } from 'rennet/vanilla'
import * as THREE from 'three'
import { expect, test } from 'vitest'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, flatCamera, quad } from '../support/gl.js'
import { expectAlike, expectDifferent, expectSame, mean, pixelsOf } from '../support/pictures.js'

failOnConsoleMessages()

const color = new THREE.Color(0.3, 0.4, 0.2)
const mottled = (props) =>
  quad(setLayers(new THREE.MeshBasicMaterial({ color }), [new ColorNoiseLayer({ cells: 8, ...props })]))
const spread = (values) => Math.max(...values) - Math.min(...values)

test('hue and value each change only themselves, and leave the mean where it was', () => {
  const [turned, scaled] = [{ value: 0 }, { hue: 0 }].map((props) => pixelsOf(draw(mottled(props), { size: 128 })))
  const [hue, sum] = [([r, , b]) => r / b, ([r, g, b]) => r + g + b]
  expect(spread(turned.map(sum))).toBeLessThan(0.002)
  expect(spread(turned.map(hue))).toBeGreaterThan(0.3)
  expect(spread(scaled.map(hue))).toBeLessThan(0.002)
  expect(spread(scaled.map(sum))).toBeCloseTo(2 * 0.25 * 0.9, 1)
  expect(mean(scaled.map(sum))).toBeCloseTo(0.9, 1)
})

test('a seed picks the pattern', () => {
  expectSame(draw(mottled({ seed: 2 })), draw(mottled({ seed: 2 })))
  expectDifferent(draw(mottled({ seed: 2 })), draw(mottled({ seed: 3 })))
})

test.each([
  ['object', expectAlike],
  ['uv', expectAlike],
  ['screen', expectAlike],
  ['world', expectDifferent],
])('in %s space, when mesh and camera move together', (space, expectation) => {
  const moved = draw(mottled({ space }).translateX(3), { camera: flatCamera().translateX(3) })
  expectation(moved, draw(mottled({ space })))
})

test('patches smaller than a pixel fade instead of shimmering', () => {
  expectSame(draw(mottled({ cells: 200 })), draw(mottled({ strength: 0 })))
})
