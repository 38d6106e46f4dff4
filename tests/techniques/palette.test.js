import { PaletteEffect, palettePresets } from 'rennet/vanilla/effects'
import * as THREE from 'three'
import { expect, test } from 'vitest'
import { paint, samplerTexture, swatches } from '../support/art.js'
import { compose, drawWithEffects, effectOptions } from '../support/composer.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { programIdsOf, quad, sharedRenderer } from '../support/gl.js'
import { expectDifferent, expectSame, mean, pixelsOf, toLinear, toSrgb } from '../support/pictures.js'

failOnConsoleMessages()

const sceneOf = (map) => new THREE.Scene().add(quad(new THREE.MeshBasicMaterial({ map })))
const scene = sceneOf(samplerTexture())
const create = (props) => new PaletteEffect({ ...effectOptions(), ...props })
const hexOf = (pixel) => pixel.slice(0, 3).reduce((hex, value) => hex * 256 + Math.round(255 * toSrgb(value)), 0)
const luminanceOf = ([r, g, b]) => 0.2126 * r + 0.7152 * g + 0.0722 * b
const lightnessOf = (y) => (y > 0.008856 ? 116 * Math.cbrt(y) - 16 : 903.3 * y)

const palettes = {
  'black and white': ['#000000', '#ffffff'],
  default: PaletteEffect.definition.parameters.palette.default,
  dusk: palettePresets.dusk.palette,
  '256 colours': Array.from({ length: 256 }, (_, index) => (index * 0x9e3779) & 0xffffff),
}

test.each(Object.entries(palettes))(
  'every pixel is in the palette, and a ramp keeps its lightness: %s',
  (_, palette) => {
    const colors = palette.map((color) => new THREE.Color(color))
    const used = new Set(pixelsOf(drawWithEffects(scene, [[create({ palette })]])).map(hexOf))
    expect([...used].filter((hex) => !colors.some((color) => color.getHex() === hex))).toEqual([])

    const reach = colors.map((color) => luminanceOf(color.toArray()))
    const [darkest, lightest] = [Math.min(...reach), Math.max(...reach)].map(toSrgb)
    const greys = Array.from({ length: 32 }, (_, index) =>
      toLinear(THREE.MathUtils.lerp(darkest, lightest, index / 31)),
    )
    const ramp = sceneOf(swatches(greys.map((grey) => [grey, grey, grey])))
    const pixels = pixelsOf(drawWithEffects(ramp, [[create({ palette })]], { size: [512, 16] }))
    greys.forEach((grey, step) => {
      const patch = pixels.filter((_, index) => (index % 512) >> 4 === step)
      expect(Math.abs(lightnessOf(mean(patch.map(luminanceOf))) - lightnessOf(grey))).toBeLessThan(2)
    })
  },
)

test('a strip draws as the list of its colours does, and no change of palette compiles anything', () => {
  const { palette } = palettePresets.pocket
  const strip = paint(32, (context) =>
    palette.forEach((color, index) => Object.assign(context, { fillStyle: color }).fillRect(8 * index, 0, 8, 32)),
  )
  const effect = create()
  const { draw, dispose } = compose(scene, [[effect]])
  const [first, programs] = [draw(), programIdsOf(sharedRenderer())]
  effect.palette = new THREE.CanvasTexture(strip)
  const fromStrip = draw()
  expectDifferent(fromStrip, first)
  effect.palette = palette
  expectSame(draw(), fromStrip)
  expect(programIdsOf(sharedRenderer())).toEqual(programs)
  dispose()
})

test.each([
  ['an empty list', []],
  ['257 colours', Array(257).fill('red')],
  ['a strip of one colour', swatches([[1, 0, 0]])],
])('%s warns once, and the last palette stays', (_, palette) => {
  const effect = create(palettePresets.dusk)
  const { draw, dispose } = compose(scene, [[effect]])
  const before = draw()
  effect.palette = palette
  expectSame(draw(), before)
  draw()
  expect(takeMessages()).toEqual([expect.stringMatching(/PaletteEffect: palette can't be.*2 to 256/)])
  dispose()
})
