import { RecolorLayer, setLayers } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { paint, textureOf } from '../support/art.js'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, programIdsOf, quad, sharedRenderer } from '../support/gl.js'
import { bytes, jpegOf, videoOf } from '../support/images.js'
import {
  changedShare,
  expectAlike,
  expectDifferent,
  expectSame,
  pixelAt,
  shareOf,
  toLinear,
  toSrgb,
} from '../support/pictures.js'

failOnConsoleMessages()

const [GREEN, MAGENTA, BLUE, GOLD] = ['#00ff00', '#ff00ff', '#2846dc', '#ffc820']
const layered = (material, layers) =>
  setLayers(
    material,
    layers.map((props) => new RecolorLayer(props)),
  )
const unlit = (map, ...layers) => quad(layered(new THREE.MeshBasicMaterial({ map }), layers))
const inSrgb = (picture) => ({ ...picture, data: picture.data.map(toSrgb) })

/** The share of pixels that are plainly of another colour. */
const wrongShare = (a, b) => changedShare(inSrgb(a), inSrgb(b), 0.1)

/** A disc of one colour on another. */
const disc = (inner, outer, x = 31.3) =>
  paint(64, (context) => {
    context.fillStyle = outer
    context.fillRect(0, 0, 64, 64)
    context.fillStyle = inner
    context.arc(x, 32.4, 20, 0, 7)
    context.fill()
  })

describe('a glow', () => {
  // Without lights, the glow is all that shows.
  function glowing(options, ...layers) {
    const material = new THREE.MeshStandardMaterial({ emissive: 'white', ...options })
    // WebGPURenderer merges two maps that hold one texture, also for the next plain material that shares the program.
    if (!layers.length) material.customProgramCacheKey = () => String(material.map === material.emissiveMap)
    return quad(layered(material, layers))
  }
  const art = (color, x) => textureOf(disc(color, '#000', x))
  const both = (color) => ((map) => ({ map, emissiveMap: map }))(art(color))

  const materials = {
    'that is also the map': both,
    'that differs from the map': (color) => ({ map: art(color, 10), emissiveMap: art(color, 50) }),
    'without a map': (color) => ({ color: 'black', emissiveMap: art(color) }),
    'that is bright': (color) => ({ ...both(color), emissiveIntensity: 40 }),
    'that is faint': (color) => ({ ...both(color), emissiveIntensity: 0.003 }),
    'that is dimmed by a grey': (color) => ({ ...both(color), emissive: '#606060' }),
    'that is tinted to the key': (color) => ({ emissiveMap: art('#fff'), emissive: color }),
    'with a transform of its own': (color) => {
      const emissiveMap = textureOf(disc(color, '#fff'))
      emissiveMap.offset.set(0.3, 0.1)
      return { map: art('#fff'), emissiveMap }
    },
  }

  test.each(Object.keys(materials))('%s is in `to`', (name) => {
    const intensity = materials[name](GREEN).emissiveIntensity ?? 1
    const picture = (color, ...layers) => {
      const light = draw(glowing(materials[name](color), ...layers))
      return { ...light, data: light.data.map((value) => value / intensity) }
    }
    expect(wrongShare(picture(GREEN, { to: BLUE }), picture(BLUE))).toBeLessThan(0.003)
    expectSame(picture(GREEN, { strength: 0 }), picture(GREEN))
  })

  test.each([
    ['exact mode', () => ({ mode: 'exact', to: BLUE })],
    ['a maskMap', () => ({ maskMap: textureOf(disc('#fff', '#fff')), to: BLUE })],
  ])('follows %s', (_, props) => expectAlike(draw(glowing(both(GREEN), props())), draw(glowing(both(BLUE)))))

  test('follows the instance colour', () => {
    const { geometry, material } = glowing(both(GREEN), { perInstance: true })
    const army = new THREE.InstancedMesh(geometry, material, 1)
    army.setColorAt(0, new THREE.Color(BLUE))
    expectAlike(draw(army), draw(glowing(both(BLUE))))
  })

  test('follows two layers, in a JPEG', async () => {
    const [emissiveMap, layers] = [await jpegOf(disc(GREEN, MAGENTA)), [{ to: BLUE }, { from: MAGENTA, to: GOLD }]]
    expectAlike(draw(glowing({ emissiveMap }, ...layers)), draw(unlit(emissiveMap, ...layers)))
  })

  test("that isn't the key stays as it is, also over the key", () => {
    const options = { map: art(GREEN), emissiveMap: textureOf(disc('#ff8020', '#4a8a38')), emissiveIntensity: 3 }
    expectSame(draw(glowing(options, {})), draw(glowing(options)))
  })
})

describe.each([
  ['blue and gold', BLUE, GOLD],
  ['crimson and white', '#d92b3a', '#ffffff'],
  ['two browns', '#905020', '#b07840'],
])('two keys that touch, turned %s', (_, first, second) => {
  const layers = [{ to: first }, { from: MAGENTA, to: second }]

  test.each([
    ['as painted', textureOf, 64, 0.002],
    ['magnified', textureOf, 256, 0.002],
    ['minified', textureOf, 20, 0.02],
  ])('leave no fringe %s, in either order', async (_, load, size, most) => {
    const [map, ideal] = [await load(disc(GREEN, MAGENTA)), draw(unlit(await load(disc(first, second))), { size })]
    for (const order of [layers, layers.toReversed()]) {
      expect(wrongShare(draw(unlit(map, ...order), { size }), ideal)).toBeLessThanOrEqual(most)
    }
  })

  // Each JPEG smears its own colours, so this asks only that every pixel lies between the two new ones.
  test('leave no foreign colour in a JPEG, in either order', async () => {
    const map = await jpegOf(disc(GREEN, MAGENTA))
    const ends = [first, second].map((hex) =>
      new THREE.Vector3().setFromColor(new THREE.Color(hex).convertLinearToSRGB()),
    )
    const isForeign = (pixel) => {
      const color = new THREE.Vector3(...pixel)
      return new THREE.Line3(...ends).closestPointToPoint(color, true, new THREE.Vector3()).distanceTo(color) > 0.2
    }
    for (const order of [layers, layers.toReversed()]) {
      expect(shareOf(inSrgb(draw(unlit(map, ...order))), isForeign)).toBeLessThan(0.01)
    }
  })
})

test("a layer replaces an earlier one's paint if that is its key, and never replaces a key twice", () => {
  const [map, ideal] = [GREEN, GOLD].map((color) => textureOf(disc(color, '#000')))
  for (const layers of [
    [{ to: MAGENTA }, { from: MAGENTA, to: GOLD }],
    [{ to: GOLD }, { to: BLUE }],
    [{ to: BLUE, strength: 0 }, { to: GOLD }],
  ]) {
    expect(wrongShare(draw(unlit(map, ...layers)), draw(unlit(ideal)))).toBeLessThan(0.003)
  }
})

test('an opaque material is recoloured alike whatever its alpha', () => {
  const picture = (alpha) => {
    const map = bytes(16, (x) => [...(x < 8 ? [0, 255, 0] : [240, 184, 144]), alpha])
    const light = draw(unlit(map, {}))
    return { ...light, data: light.data.map((value, index) => (index % 4 === 3 ? 1 : value)) }
  }
  expectSame(picture(0), picture(255))
})

describe('a maskMap', () => {
  const spot = () => textureOf(disc('#fff', '#000', 20))
  const moved = (texture) => {
    texture.offset.set(0.2, -0.1)
    texture.repeat.set(0.7, 1.3)
    return Object.assign(texture, { rotation: 0.3 })
  }
  const white = () => textureOf(disc('#fff', '#fff'))

  function withSecondUvs(mesh) {
    const { geometry } = mesh
    geometry.setAttribute(
      'uv1',
      new THREE.Float32BufferAttribute(
        geometry.attributes.uv.array.map((value) => 1 - value),
        2,
      ),
    )
    return mesh
  }

  const masked = (maskMap, map = null) =>
    withSecondUvs(unlit(map, { maskMap, from: 'white', to: 'black', view: 'mask' }))
  const asMap = (texture) => draw(withSecondUvs(unlit(texture)))

  test.each([
    ['transform', () => moved(spot())],
    ['matrix', () => Object.assign(spot(), { matrixAutoUpdate: false, matrix: new THREE.Matrix3().makeScale(2, 1) })],
    ['channel', () => Object.assign(spot(), { channel: 1 })],
  ])('has its own %s, as a map does', (_, create) => {
    for (const map of [null, Object.assign(white(), { rotation: 1 })])
      expectAlike(draw(masked(create(), map)), asMap(create()))
  })

  test('with neither is laid out as the map is', () => {
    const lay = (texture) => Object.assign(moved(texture), { channel: 1 })
    expectAlike(draw(masked(spot(), lay(white()))), asMap(lay(spot())))
  })

  test('scrolls without a new program, and follows a change of channel', () => {
    const maskMap = spot()
    const mesh = masked(maskMap)
    const [before, programs] = [draw(mesh), programIdsOf(sharedRenderer())]
    maskMap.offset.x = 0.3
    expectDifferent(draw(mesh), before)
    expect(programIdsOf(sharedRenderer())).toEqual(programs)
    maskMap.channel = 1
    draw(mesh)
    expectAlike(draw(mesh), asMap(maskMap))
  })

  test('may be a video', async () => {
    const video = await videoOf(disc('#808080', '#808080'))
    expect(pixelAt(draw(masked(video)), 9, 9)[0]).toBeCloseTo(toLinear(0x80 / 255), 2)
  })
})
