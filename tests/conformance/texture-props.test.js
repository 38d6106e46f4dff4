// A texture prop behaves as three's own maps do.
import { DissolveLayer, IridescentLayer, setLayers } from 'rennet/vanilla'
import { DissolveEffect } from 'rennet/vanilla/effects'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { createRandom } from '../../src/techniques/lib/random.js'
import { paint, samplerTexture, swatches, textureOf } from '../support/art.js'
import { drawWithEffects, effectOptions } from '../support/composer.js'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, litScene, quad } from '../support/gl.js'
import { changedShare, expectAlike, expectDifferent, expectSame, shareOf } from '../support/pictures.js'

failOnConsoleMessages()

const wearing = (layer) => quad(setLayers(new THREE.MeshBasicMaterial(), [layer]))

function moved(texture) {
  texture.wrapS = texture.wrapT = THREE.RepeatWrapping
  texture.repeat.set(0.5, 2)
  texture.offset.set(0.25, 0.5)
  texture.rotation = Math.PI / 2
  return texture
}

/** A mesh with the texture's transform in its UVs. */
function withUvsOf(texture, mesh) {
  texture.updateMatrix()
  mesh.geometry.attributes.uv.applyMatrix3(texture.matrix)
  return mesh
}

const faint = (context) => {
  context.fillStyle = 'rgba(255, 128, 0, 0.4)'
  context.fillRect(0, 0, 4, 4)
}

test.each([
  ['transform', () => moved(samplerTexture())],
  ['alpha', () => textureOf(paint(4, faint))],
])("DissolveEffect's map has its %s", (_, create) => {
  const map = create()
  const scene = new THREE.Scene().add(quad(new THREE.MeshBasicMaterial()))
  const picture = drawWithEffects(scene, [[new DissolveEffect({ ...effectOptions(), progress: 1, map })]])
  expectAlike(picture, draw(quad(new THREE.MeshBasicMaterial({ map, transparent: true }))))
})

const random = createRandom(5)
const levels = Array.from({ length: 64 }, () => Math.floor(256 * random()))
const noise = () =>
  swatches(
    levels.map((level) => [level / 255, 0, 0]),
    8,
  )
const cut = (noiseMap) => wearing(new DissolveLayer({ progress: 0.5, cells: 64, noiseMap }))

test("Dissolve's noiseMap has its transform", () => {
  const noiseMap = moved(noise())
  expectAlike(draw(cut(noiseMap)), draw(withUvsOf(noiseMap, cut(noise()))))
  expectDifferent(draw(cut(noiseMap)), draw(cut(noise())))
})

test('DissolveEffect cuts by its noiseMap', () => {
  const [own, blue] = [noise(), undefined].map((noiseMap) => {
    const effect = new DissolveEffect({ ...effectOptions(), progress: 0.5, cells: 64, noiseMap })
    return drawWithEffects(new THREE.Scene().add(quad(new THREE.MeshBasicMaterial())), [[effect]])
  })
  expectDifferent(own, blue)
  expect(Math.abs(shareOf(own, ([red]) => red > 0.5) - 0.5)).toBeLessThan(0.15)
})

test("Dissolve's noiseMap is the same way up as a picture and as data", () => {
  const picture = paint(8, (context) =>
    levels.forEach((level, index) => {
      context.fillStyle = `rgb(${level}, 0, 0)`
      context.fillRect(index % 8, 7 - (index >> 3), 1, 1)
    }),
  )
  expectAlike(draw(cut(new THREE.CanvasTexture(picture))), draw(cut(noise())))
})

test("Iridescent's scaleMap has its transform, which turns its normals too", () => {
  const waves = Array.from({ length: 256 }, (_, x) => [0.5 + 0.3 * Math.sin((x * Math.PI) / 64), 0.6, 0.9])
  const props = { view: 'mask', projection: 'uv', scaleSize: 1, normalMode: 'perturb' }
  const skin = (scaleMap) => wearing(new IridescentLayer({ ...props, scaleMap })).rotateY(0.6)
  const scaleMap = moved(swatches(waves))
  scaleMap.repeat.setScalar(2)
  expect(changedShare(draw(skin(scaleMap)), draw(withUvsOf(scaleMap, skin(swatches(waves)))))).toBeLessThan(0.02)
  expectDifferent(draw(skin(scaleMap)), draw(skin(swatches(waves))))
})

describe('the map beneath Iridescent', () => {
  const RED = [1, 0, 0]
  function over(map, options, props, more = []) {
    const layers = [new IridescentLayer({ time: 0, ...props }), ...more]
    return draw(litScene(quad(setLayers(new THREE.MeshStandardMaterial({ map, ...options }), layers))))
  }

  test('is hidden at full strength, and shows below it', () => {
    const [red, white] = [swatches([RED]), swatches([[1, 1, 1]])]
    expectSame(over(red), over(white))
    expectDifferent(over(red, {}, { strength: 0.8 }), over(white, {}, { strength: 0.8 }))
  })

  test.each([
    ['alphaTest', { alphaTest: 0.5 }, []],
    ['transparency', { transparent: true }, []],
    ['a Dissolve', {}, [new DissolveLayer({ progress: 0, time: 0 })]],
  ])('still lends its alpha to %s', (_, options, more) => {
    expectDifferent(over(swatches([[...RED, 0]]), options, {}, more), over(swatches([RED]), options, {}, more))
  })
})
