import { BreatheLayer, breathePresets, setLayers } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { paint, textureOf } from '../support/art.js'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, quad } from '../support/gl.js'
import { changedShare, expectSame, pixelAt, pixelsOf, shareOf, toSrgb } from '../support/pictures.js'

failOnConsoleMessages()

const unlit = (map, props, options) =>
  quad(setLayers(new THREE.MeshBasicMaterial({ map, ...options }), props ? [new BreatheLayer(props)] : []))
const channels = (hex) => [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16) / 255)
const matches = (pixel, hex) => channels(hex).every((value, index) => Math.abs(toSrgb(pixel[index]) - value) < 0.06)

const palettes = {
  'outlined art': ['#7cc4e8', '#f2dfa0', '#78b858', '#181820'],
  'two hues of equal brightness': ['#d05858', '#4b9658', '#d05858'],
}

const island = ([sea, sand, wood, outline]) =>
  paint(48, (context) => {
    const disc = (color, x, y, radius) => {
      context.fillStyle = color
      context.beginPath()
      context.arc(x, y, radius, 0, 7)
      context.fill()
    }
    disc(sea, 24, 24, 48)
    if (outline) disc(outline, 23.3, 24.4, 20)
    disc(sand, 23.3, 24.4, 17.6)
    disc(wood, 20.6, 22, 8.3)
  })

describe.each(Object.entries(palettes))('on %s', (_, palette) => {
  const map = textureOf(island(palette))
  const isBlurred = (pixel) => !palette.some((hex) => matches(pixel, hex))

  test.each([2, 4])('magnified %i×, at most half as many pixels are blurred, and flat fills are unchanged', (zoom) => {
    const size = 48 * zoom
    const [bilinear, crisp] = [undefined, {}].map((props) => draw(unlit(map, props), { size }))
    expect(shareOf(crisp, isBlurred)).toBeLessThan(shareOf(bilinear, isBlurred) / 2)

    const isFill = (pixel) =>
      palette.some((hex) => channels(hex).every((value, index) => Math.abs(toSrgb(pixel[index]) - value) < 0.002))
    const after = pixelsOf(crisp)
    const fills = pixelsOf(bilinear).flatMap((pixel, index) =>
      isFill(pixel) ? [Math.abs(pixel[1] - after[index][1])] : [],
    )
    expect(fills.length).toBeGreaterThan(0.6 * size * size)
    expect(Math.max(...fills)).toBeLessThan(1 / 255)
  })

  test.each([48, 20])('drawn %i pixels wide, it is the ordinary sample', (size) => {
    expectSame(draw(unlit(map, {}), { size }), draw(unlit(map), { size }))
  })
})

test('a smooth gradient is not posterised', () => {
  const map = textureOf(
    paint(64, (context) => {
      context.fillStyle = context.createLinearGradient(0, 0, 64, 0)
      context.fillStyle.addColorStop(0, '#305080')
      context.fillStyle.addColorStop(1, '#90b0c0')
      context.fillRect(0, 0, 64, 64)
    }),
  )
  expect(changedShare(draw(unlit(map, {}), { size: 256 }), draw(unlit(map), { size: 256 }))).toBe(0)
})

describe.each([
  ['text', breathePresets.text],
  ['the default', {}],
])('white strokes on nothing, with %s', (_, props) => {
  const strokes = textureOf(
    paint(16, (context) => {
      Object.assign(context, { strokeStyle: 'white', lineWidth: 1.3 })
      context.stroke(new Path2D('M 2 3 L 14 5 M 2 12 L 14 9.5'))
    }),
  )

  test('stay unbroken and white on an opaque material, and the rest is cut away', () => {
    for (const time of [0, 1, 2, 3]) {
      const picture = draw(unlit(strokes, { ...props, time }), { size: 128 })
      expect(shareOf(picture, ([r, , , alpha]) => alpha > 0 && r < 0.98)).toBe(0)
      for (let x = 24; x < 104; x++) {
        const column = Array.from({ length: 128 }, (_, y) => pixelAt(picture, x, y)[3]).join('')
        expect(column).toMatch(/^0+1+0+1+0+$/)
      }
    }
  })
})

test('a sprite from a tightly packed atlas is crisp, and shows nothing of its neighbours', () => {
  const palette = palettes['outlined art']
  const map = textureOf(
    paint(144, (context) => {
      context.fillStyle = '#ff00ff'
      context.fillRect(0, 0, 144, 144)
      context.drawImage(island(palette), 48, 48)
    }),
  )
  map.repeat.setScalar(1 / 3)
  map.offset.setScalar(1 / 3)
  const sprite = new THREE.Sprite(setLayers(new THREE.SpriteMaterial({ map }), [new BreatheLayer()]))
  sprite.scale.setScalar(2)
  const picture = draw(sprite, { size: 192 })
  expect(shareOf(picture, ([r, g, b]) => r > g && b > g + 0.1)).toBe(0)
  expect(shareOf(picture, (pixel) => palette.some((hex) => matches(pixel, hex)))).toBeGreaterThan(0.96)
})
