import { applyLayers, BreatheLayer, RecolorLayer, setLayers } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { paint, samplerTexture, textureOf } from '../support/art.js'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, quad } from '../support/gl.js'
import { throughGltf } from '../support/gltf.js'
import { bytes } from '../support/images.js'
import { expectAlike, expectDifferent, expectSame, mean, pixelsOf, shareOf, toSrgb } from '../support/pictures.js'

failOnConsoleMessages()

const breathing = (object, props) => (applyLayers(object, [new BreatheLayer({ time: 1, ...props })]), object)
const unlit = (map, options) => quad(new THREE.MeshBasicMaterial({ map, ...options }))
const channels = (hex) => [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16))

describe('where three colours meet', () => {
  const [TEXELS, ZOOM] = [10, 12]

  /** Which of three sectors holds a point, given the angles at which they start. */
  const junctions = [
    [[0, 90, 180], 5, 5],
    [[20, 110, 200], 5.3, 5.4],
    [[90, 210, 330], 5, 5],
    [[10, 140, 250], 5.4, 5.7],
  ].map(([starts, left, bottom]) => (x, y) => {
    const angle = (THREE.MathUtils.radToDeg(Math.atan2(y - bottom, x - left)) + 360) % 360
    return (starts.findLastIndex((start) => start <= angle) + 3) % 3
  })

  function antialiased(palette, sectorAt) {
    const spots = Array.from({ length: 64 }, (_, index) => [((index & 7) + 0.5) / 8, ((index >> 3) + 0.5) / 8])
    return bytes(TEXELS, (x, y) => {
      const colors = spots.map(([right, up]) => palette[sectorAt(x + right, y + up)])
      return [...[0, 1, 2].map((channel) => Math.round(mean(colors.map((color) => color[channel])))), 255]
    })
  }

  /** Counts the pixels, away from the border, whose colour isn't that of a fill within half a texel, or of a crisp edge. */
  function specks(picture, palette, sectorAt) {
    const size = TEXELS * ZOOM
    const fills = pixelsOf(picture).map((pixel) =>
      palette.findIndex((color) => color.every((value, at) => Math.abs(255 * toSrgb(pixel[at]) - value) < 12)),
    )
    const around = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]))
    return fills.filter((fill, index) => {
      const [x, y] = [((index % size) + 0.5) / ZOOM, (Math.floor(index / size) + 0.5) / ZOOM]
      if (Math.min(x, y, TEXELS - x, TEXELS - y) < 2) return false
      if (fill >= 0) return !around.some(([right, up]) => sectorAt(x + right / 2, y + up / 2) === fill)
      return new Set(around.map(([right, up]) => fills[index + right + size * up]).filter((each) => each >= 0)).size < 2
    }).length
  }

  test.each([
    ['red, green and blue', ['#e03030', '#30b040', '#3050e0'], 5],
    ['sea, sand and grass', ['#7cc4e8', '#f2dfa0', '#78b858'], 5],
    ['white, black and red', ['#ffffff', '#181820', '#d04040'], 5],
    ['yellow, cyan and pink', ['#ffe000', '#00c0ff', '#ff40a0'], 5],
    ['cream, brown and navy', ['#f2dfa0', '#a06830', '#203060'], 5],
    ['three greys', ['#f0f0f0', '#808080', '#101010'], 30],
  ])('%s leave no specks', (_, hexes, most) => {
    const palette = hexes.map(channels)
    const counts = junctions.flatMap((sectorAt) => {
      const [mesh, layer] = [unlit(antialiased(palette, sectorAt)), new BreatheLayer()]
      setLayers(mesh.material, [layer])
      return [0, 1.3, 4].map((time) => {
        layer.time = time
        return specks(draw(mesh, { size: TEXELS * ZOOM }), palette, sectorAt)
      })
    })
    expect(mean(counts)).toBeLessThan(most)
  })
})

describe("a file's alpha", () => {
  const alphas = (picture) => ({ ...picture, data: picture.data.map((value, index) => (index % 4 === 3 ? value : 0)) })
  const colors = (picture) => ({ ...picture, data: picture.data.map((value, index) => (index % 4 === 3 ? 1 : value)) })

  /** A white disc that fades out. What is clear is black. */
  const softDisc = () =>
    textureOf(
      paint(12, (context) => {
        context.fillStyle = context.createRadialGradient(6, 6, 2, 6, 6, 5)
        context.fillStyle.addColorStop(0, '#ffff')
        context.fillStyle.addColorStop(1, '#fff0')
        context.fillRect(0, 0, 12, 12)
      }),
    )
  const modes = { OPAQUE: {}, MASK: { alphaTest: 0.2 }, BLEND: { transparent: true } }

  test.each(Object.keys(modes))('means what it does without the layer, in %s', async (mode) => {
    const model = await throughGltf(unlit(softDisc(), modes[mode]))
    const plain = alphas(draw(model))
    for (const source of ['color', 'alpha']) {
      const undo = applyLayers(model, [new BreatheLayer({ source })])
      expectSame(alphas(draw(model)), plain)
      undo()
    }
    if (mode !== 'OPAQUE') {
      // A canvas rounds the colours of its faintest texels.
      const isDark = ([red, , , alpha]) => red < 0.95 * alpha - 0.01
      expect(shareOf(draw(breathing(model)), isDark)).toBe(0)
    }
    expectDifferent(alphas(draw(breathing(model, { alpha: 'ooze' }))), plain)
  })

  test.each([0, 77])('of %i leaves the colours of an opaque material as sharp as ever', (alpha) => {
    const art = (alpha) => bytes(8, (x, y) => [...(x + y < 8 ? [220, 60, 40] : [240, 230, 190]), alpha])
    expectSame(colors(draw(breathing(unlit(art(alpha)), { alpha: 'keep' }))), draw(breathing(unlit(art(255)))))
  })

  test.each(['OPAQUE', 'MASK'])('casts the shadow that it does without the layer, in %s', async (mode) => {
    const model = await throughGltf(unlit(softDisc(), { ...modes[mode], side: THREE.DoubleSide }))
    model.traverse((part) => {
      part.castShadow = true
      Object.assign(part.material ?? {}, { colorWrite: false, depthWrite: false })
    })
    const light = Object.assign(new THREE.DirectionalLight('white', Math.PI), { castShadow: true })
    light.position.set(0, 0, 5)
    const wall = Object.assign(quad(new THREE.MeshLambertMaterial()), { receiveShadow: true })
    const scene = new THREE.Scene().add(light, model, wall.translateZ(-1))
    const plain = draw(scene)
    breathing(model)
    expectSame(draw(scene), plain)
  })
})

describe.each([
  ['Breathe', () => new BreatheLayer({ time: 1 })],
  ['Recolor', () => new RecolorLayer()],
])('%s draws quantised UVs as it does plain ones', (_, createLayer) => {
  // The mesh's UVs span a part of the map whose sides cross edges in the art.
  const [offset, span] = [0.14, 0.45]

  function picture(uvs, repeat, shift) {
    const map = samplerTexture()
    map.repeat.setScalar(repeat)
    map.offset.setScalar(shift)
    const mesh = unlit(map)
    mesh.geometry.setAttribute('uv', uvs(Array.from(mesh.geometry.attributes.uv.array)))
    setLayers(mesh.material, [createLayer()])
    return draw(mesh)
  }

  test.each([12, 16])('in %i bits', (bits) => {
    const most = 2 ** bits - 1
    const floats = (uvs) =>
      new THREE.Float32BufferAttribute(
        uvs.map((value) => offset + span * value),
        2,
      )
    const integers = (uvs) =>
      new THREE.Uint16BufferAttribute(
        uvs.map((value) => most * value),
        2,
        true,
      )
    expectAlike(picture(integers, (span * 65535) / most, offset), picture(floats, 1, 0))
  })
})
