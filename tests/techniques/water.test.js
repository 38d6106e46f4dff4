import { CloudShadowLayer, defineLayer, FogLayer, InkLayer, ToonLayer, WaterLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { failOnConsoleMessages } from '../support/console.js'
import { extremeValues } from '../support/extremes.js'
import { draw, litScene } from '../support/gl.js'
import { ground, meshAt, orbiting, pixelOver, sceneOf, under, unlit } from '../support/outdoors.js'
import { expectDifferent, expectSame, expectValidLight, mean, pixelAt, shareOf } from '../support/pictures.js'

failOnConsoleMessages()

const CALM = { waveHeight: 0, ripples: 0, time: 0 }
const WIDTH = 0.5
const black = unlit('black')
const paper = unlit('white')

describe('foam', () => {
  const sea = under(ground(paper), new WaterLayer({ ...CALM, foamWidth: WIDTH, view: 'mask' }))
  const foamOf = (object, camera) => draw(sceneOf(sea, object), { camera, size: 160 })

  /** How far foam goes on from a point, in a direction. */
  function widthAt(picture, camera, [x, z], [dx, dz]) {
    const steps = Array.from({ length: 60 }, (_, index) => 0.02 * index)
    return steps.findLast((far) => pixelOver(picture, camera, x + far * dx, 0, z + far * dz)[0] > 0.5) ?? 0
  }

  const views = [20, 45, 75].flatMap((elevation) => [false, true].map((isFlat) => [elevation, isFlat]))
  test.each([10, 45, 90])('has its width on a shore of %i°, from any elevation and with either camera', (slope) => {
    const shore = meshAt(new THREE.PlaneGeometry(20, 20), black, 0, 0, 0).rotateX(((slope - 90) * Math.PI) / 180)
    for (const [elevation, isFlat] of views) {
      const camera = orbiting(elevation, 30, { isFlat })
      const picture = foamOf(shore, camera)
      const width = mean([-0.9, -0.3, 0.3, 0.9].map((x) => widthAt(picture, camera, [x, 0], [0, 1])))
      expect(Math.abs(width / WIDTH - 1), `from ${elevation}°`).toBeLessThan(0.25)
    }
  })

  test('rings a thin post, and follows it', () => {
    const [post, camera] = [meshAt(new THREE.CylinderGeometry(0.06, 0.06, 3), black, 0, 0, 0), orbiting(40)]
    for (const x of [-0.8, 0.8]) {
      post.position.x = x
      const picture = foamOf(post, camera)
      for (const turn of [0, 1, 2, 3, 4, 5.5]) {
        const width = widthAt(picture, camera, [x, 0], [Math.cos(turn), Math.sin(turn)]) - 0.06
        expect(Math.abs(width / WIDTH - 1), `${width} at ${turn}`).toBeLessThan(0.25)
      }
    }
  })

  test.each([
    ['hovers', 0.8],
    ['lies under water', -0.8],
  ])('leaves alone what %s', (_, y) => {
    for (const shape of [new THREE.BoxGeometry(), new THREE.SphereGeometry(0.5)])
      expect(shareOf(foamOf(meshAt(shape, black, 0, y, 0), orbiting(35, 30)), ([red]) => red > 0.1)).toBe(0)
  })
})

test('the colour over a point of the bed is the same from all sides', () => {
  const bed = ground(unlit('tan'), -1).rotateZ(0.1)
  const scene = sceneOf(under(ground(paper), new WaterLayer(CALM)), bed)
  const cameras = [orbiting(85), orbiting(25, 100), orbiting(45, 200, { isFlat: true })]
  const [first, ...others] = cameras.map((camera) => pixelOver(draw(scene, { camera }), camera, 0, -1, 0))
  for (const color of others) expect(color).toEqual(first.map((value) => expect.closeTo(value, 1.8)))
})

test('the bed shows through the shallows of an opaque material, which is left as it was', () => {
  const sea = under(ground(unlit('white')), new WaterLayer(CALM))
  const before = JSON.stringify(sea.material)
  const over = (color, y) => draw(sceneOf(sea, ground(unlit(color), y)), { camera: orbiting(60) })
  expectDifferent(over('red', -0.5), over('lime', -0.5))
  expectSame(over('red', -3), over('lime', -3))
  expect(pixelAt(over('red', -0.5), 32, 32)[3]).toBeCloseTo(1)
  expect([JSON.stringify(sea.material), sea.renderOrder]).toEqual([before, 0])
})

test('it takes shadows, Toon and fog, and Ink draws its waterline', () => {
  const sun = Object.assign(new THREE.DirectionalLight('white', 3), { castShadow: true })
  sun.position.set(3, 3, 0)
  const rock = meshAt(new THREE.BoxGeometry(1, 2, 1), unlit('gray'), 0, 0, 0)
  function drawWith(...layers) {
    const sea = Object.assign(ground(new THREE.MeshLambertMaterial()), { receiveShadow: true })
    under(sea, new WaterLayer({ ...CALM, foamWidth: 0 }), ...layers)
    return draw(sceneOf(sun, rock, sea), { camera: orbiting(40), size: 96 })
  }
  const plain = drawWith()
  expectDifferent(drawWith(new ToonLayer()), plain)
  expectDifferent(drawWith(new FogLayer()), plain)
  const inked = drawWith(new InkLayer({ color: 'red', width: 0.04 }))
  expect([0.58, 1.3].map((z) => pixelOver(inked, orbiting(40), 0, 0, z)[0] > 0.5)).toEqual([true, false])
  rock.castShadow = true
  expectDifferent(drawWith(), plain)
})

test('with castShadow, it leaves its bed in the sun', () => {
  const sun = Object.assign(new THREE.DirectionalLight('white', 3), { castShadow: true })
  const bed = Object.assign(ground(new THREE.MeshLambertMaterial(), -0.3), { receiveShadow: true })
  const sea = under(ground(new THREE.MeshLambertMaterial({ side: THREE.DoubleSide })), new WaterLayer(CALM))
  const picture = () => draw(sceneOf(sun, bed, sea), { camera: orbiting(40) })
  const inTheSun = picture()
  sea.castShadow = true
  expectSame(picture(), inTheSun)
})

test.each([3, 1_000_000])('heightAt is within a hundredth of the drawn wave at time %i', (time) => {
  const water = new WaterLayer({ waveHeight: 1, direction: [1, 0, 2], clarity: 0, foamWidth: 0, time })
  const Place = defineLayer({ name: 'Place', glsl: { light: 'surface.light = surface.worldPosition + 10.0;' } })
  const picture = draw(sceneOf(under(ground(paper, 0, 8, 64), water, new Place())), { camera: orbiting(70) })
  for (let index = 4; index < 64; index += 5) {
    const [x, y, z] = pixelAt(picture, index, (index * 7) % 64).map((value) => value - 10)
    expect(Math.abs(water.heightAt(x, z) - y)).toBeLessThan(0.01)
  }
})

test.each(Object.entries({ WaterLayer, FogLayer, CloudShadowLayer }))(
  '%s gives valid light at any value',
  (_, Class) => {
    const { colors, ...parameters } = Class.definition.parameters
    const layer = new Class(colors && { sky: true })
    const scene = litScene(
      under(ground(new THREE.MeshLambertMaterial()), layer),
      meshAt(new THREE.BoxGeometry(), black, 0, 0, 0),
    )
    for (const values of extremeValues(parameters, 24))
      expectValidLight(
        (layer.setValues(values), draw(scene, { camera: orbiting(30), size: 16 })),
        JSON.stringify(values),
      )
  },
)
