import { InkLayer } from 'rennet/vanilla'
import { PixelArtEffect, pixelArtPresets } from 'rennet/vanilla/effects'
import * as THREE from 'three'
import { afterAll, expect, test } from 'vitest'
import { compose, effectOptions } from '../support/composer.js'
import { failOnConsoleMessages } from '../support/console.js'
import { createRenderer } from '../support/gl.js'
import { applyLayers } from '../support/mount.js'
import { expectDifferent, expectSame, pixelAt } from '../support/pictures.js'

failOnConsoleMessages()

const renderer = await createRenderer()
afterAll(() => renderer.dispose())

/** A texel is 4 pixels, and a pixel is 1/40 of a unit. */
const [HEIGHT, ROWS, PIXEL] = [240, 60, 1 / 40]

function stage(props, size = [320, HEIGHT]) {
  const solid = (geometry, color) =>
    Object.assign(new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color })), {
      castShadow: true,
      receiveShadow: true,
    })
  const floor = solid(new THREE.BoxGeometry(5, 0.2, 5), '#90b070').translateY(-1.3)
  const knot = solid(new THREE.TorusKnotGeometry(0.7, 0.25), '#e08060')
  const hero = new THREE.Group().add(knot)
  const sun = Object.assign(new THREE.DirectionalLight('white', 2.5), { castShadow: true })
  sun.position.set(-2, 4, 1)
  Object.assign(sun.shadow, { normalBias: 0.05, radius: 4 })
  const scene = new THREE.Scene().add(floor, hero, sun, new THREE.AmbientLight('white', 0.6))
  const camera = new THREE.OrthographicCamera((-3 * size[0]) / size[1], (3 * size[0]) / size[1], 3, -3, 0.1, 40)
  camera.position.set(6, 5, 7)
  camera.lookAt(0.13, 0.07, 0)
  const effect = new PixelArtEffect({ ...effectOptions(), rows: ROWS, ...props })
  return { effect, camera, floor, hero, knot, ...compose(scene, [[effect]], { camera, renderer, size, samples: 4 }) }
}

/** The share of pixels that differ once the second picture is moved back by some pixels. */
function changed(before, after, right, up) {
  let [count, all] = [0, 0]
  for (let y = 16; y < before.height - 16; y++)
    for (let x = 16; x < before.width - 16; x++, all++) {
      const [was, now] = [pixelAt(before, x, y), pixelAt(after, x + right, y + up)]
      count += was.some((value, channel) => Math.abs(value - now[channel]) > 2 / 255)
    }
  return count / all
}

test('a pan by fractions of a texel slides the picture, with its dither and its shadows, and changes no texel', () => {
  const { camera, draw, dispose } = stage({ ...pixelArtPresets.storybook, dither: 1 })
  const before = draw()
  for (let step = 1; step <= 5; step++) {
    camera.translateX(PIXEL).translateY(-2 * PIXEL)
    const after = draw()
    expect(changed(before, after, -step, 2 * step)).toBeLessThan(0.001)
    expect(changed(before, after, 0, 0)).toBeGreaterThan(0.01)
  }
  dispose()
})

test('an object in snap keeps its texels as it moves, and nothing else sees it snapped', () => {
  const { effect, camera, floor, hero, knot, draw, dispose } = stage()
  floor.visible = knot.receiveShadow = false
  const right = new THREE.Vector3(PIXEL, 0, 0).applyQuaternion(camera.quaternion)
  const at = (pixels) => (hero.position.copy(right).multiplyScalar(pixels), draw())
  const before = at(0)
  expect(changed(before, at(1.3), 0, 0)).toBeGreaterThan(0.01)
  effect.snap = hero
  const projection = camera.projectionMatrix.clone()
  for (const pixels of [1.3, 2.7, 5.1, 9.4])
    expect(changed(before, at(pixels), 4 * Math.round(pixels / 4), 0)).toBeLessThan(0.001)
  expect(new THREE.Vector3().setFromMatrixPosition(knot.matrixWorld)).toEqual(hero.position)
  expect(camera.projectionMatrix).toEqual(projection)
  dispose()
})

test.each([
  [320, 240, 4],
  [201, 173, 3],
  [97, 311, 5],
])('texels are whole squares at %i by %i', (width, height, side) => {
  const { draw, dispose } = stage(pixelArtPresets.storybook, [width, height])
  const picture = draw()
  const [columns, rows] = [new Set(), new Set()]
  for (let y = 1; y < height; y++)
    for (let x = 1; x < width; x++) {
      const [here] = pixelAt(picture, x, y)
      if (Math.abs(here - pixelAt(picture, x - 1, y)[0]) > 1 / 255) columns.add(x % side)
      if (Math.abs(here - pixelAt(picture, x, y - 1)[0]) > 1 / 255) rows.add(y % side)
    }
  expect([columns.size, rows.size]).toEqual([1, 1])
  dispose()
})

test('the scene is drawn once, small and with one sample, where it would have been, and as before at strength 0', () => {
  const { effect, knot, draw, dispose } = stage({ strength: 0 })
  // postprocessing's first frame is cleared to opaque black.
  const plain = (draw(), draw())
  const targets = []
  knot.onBeforeRender = (_, scene, camera) => {
    const { width, height, samples } = renderer.getRenderTarget()
    if (camera.top === 3) targets.push([width, height, samples])
  }
  effect.strength = 1
  const small = draw()
  expect(targets).toEqual([[81, 61, 0]])
  expectDifferent(small, plain)
  const middleOf = ({ width, data }) => {
    const sums = [0, 0, 0]
    for (let index = 0; index < data.length / 4; index++)
      [index % width, Math.floor(index / width), 1].forEach(
        (value, axis) => (sums[axis] += value * data[4 * index + 3]),
      )
    return new THREE.Vector2(sums[0], sums[1]).divideScalar(sums[2])
  }
  expect(middleOf(small).distanceTo(middleOf(plain))).toBeLessThan(1)
  effect.strength = 0
  expectSame(draw(), plain)
  dispose()
})

test('Ink is one texel thick, and can lighten a ridge', () => {
  const box = new THREE.Mesh(new THREE.BoxGeometry(2, 2, 2), new THREE.MeshBasicMaterial())
  box.material.color.setScalar(0.5)
  const [scene, ink] = [new THREE.Scene().add(box.rotateY(0.7)), new InkLayer({ color: 'red' })]
  applyLayers(scene, [ink])
  const camera = new THREE.OrthographicCamera(-4, 4, 3, -3, -9, 9)
  const effect = new PixelArtEffect({ ...effectOptions(), rows: ROWS })
  const { draw, dispose } = compose(scene, [[effect]], { camera, renderer, size: [320, HEIGHT], samples: 4 })
  function counts() {
    const picture = draw()
    const row = Array.from({ length: 320 }, (_, x) => pixelAt(picture, x, HEIGHT / 2))
    return [row.filter(([red, green]) => red - green > 0.9).length, row.filter(([, green]) => green > 0.8).length]
  }
  expect(counts()).toEqual([12, 0])
  ink.ridges = 1
  expect(counts()).toEqual([8, 4])
  dispose()
})
