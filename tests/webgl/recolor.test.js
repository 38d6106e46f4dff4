import fc from 'fast-check'
import { RecolorLayer, recolorPresets, setLayers } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { paint, swatches, textureOf } from '../support/art.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { draw, quad } from '../support/gl.js'
import { expectSame, pixelAt, pixelsOf, toLinear, toSrgb } from '../support/pictures.js'
import { runs } from '../support/random.js'

failOnConsoleMessages()

const unlit = (map, ...layers) =>
  setLayers(
    new THREE.MeshBasicMaterial({ map }),
    layers.map((props) => new RecolorLayer(props)),
  )
const srgbOf = (picture) => pixelsOf(picture).map((pixel) => pixel.slice(0, 3).map(toSrgb))
const distance = (a, b) => Math.max(...a.map((value, index) => Math.abs(value - b[index])))

test('original matches the formula', () => {
  const byte = (max) => fc.noBias(fc.integer({ min: 0, max })).map((value) => value / 255)
  const color = fc.oneof(fc.tuple(byte(255), byte(255), byte(255)), fc.tuple(byte(3), byte(255), byte(3)))
  const check = (colors, to) => {
    const material = unlit(swatches(colors.map((each) => each.map(toLinear))), {
      ...recolorPresets.original,
      to: to.map(toLinear),
      from: 'magenta',
    })
    srgbOf(draw(quad(material), { size: [64, 1] })).forEach((actual, index) => {
      const [r, g, b] = colors[index]
      expect(distance(actual, Math.hypot(r, b) < 0.01 ? to.map((value) => value * g) : [r, g, b])).toBeLessThan(1 / 255)
    })
  }
  fc.assert(fc.property(fc.array(color, { minLength: 64, maxLength: 64 }), color, check), {
    seed: 8,
    numRuns: runs(20),
  })
})

/** A figure whose shirt meets an outline, a shadow, skin, a white button and a yellow zip, beside a bush. */
const figure = (shirt) =>
  paint(256, (context) => {
    const oval = (color, x, y, width, height = width) => {
      context.fillStyle = color
      context.beginPath()
      context.ellipse(x, y, width, height, 0, 0, 7)
      context.fill()
    }
    oval('white', 128, 128, 300)
    oval('#4a8a38', 30, 30, 24)
    oval('#7cc24e', 226, 30, 24)
    oval('#101010', 128, 165, 92, 78)
    oval(`rgb(${shirt})`, 128, 165, 85, 71)
    oval(`rgb(${shirt.map((value) => value * 0.55)})`, 168, 185, 28)
    oval('white', 85, 168, 19)
    oval('#fcd028', 124, 175, 6, 42)
    oval('#f0b890', 128, 75, 47)
  })

const jpeg = async (canvas) =>
  textureOf(
    await createImageBitmap(await new Promise((done) => canvas.toBlob(done, 'image/jpeg', 0.8)), {
      imageOrientation: 'flipY',
    }),
  )
const forms = { PNG: [textureOf, 256], 'JPEG at quality 80': [jpeg, 256], 'the second mip': [textureOf, 64] }
const TO = [40, 70, 220]

describe.each([
  ['green', [0, 255, 0], ([r, g, b]) => g - Math.max(r, b)],
  ['magenta', [255, 0, 255], ([r, g, b]) => Math.min(r, b) - g],
  ['brick red', [170, 60, 45], ([r, g, b]) => r - Math.max(g, b)],
])('with a %s key', (name, key, hue) => {
  const keyness = (pixel) => Math.max(hue(pixel), 0)

  /** The share of the key's hue that remains, beyond what the same art has when it is painted in the new colour. */
  async function leftOver(form, props) {
    const [load, size] = forms[form]
    const picture = async (shirt, ...layers) =>
      srgbOf(draw(quad(unlit(await load(figure(shirt)), ...layers)), { size }))
    const [keyed, ideal, actual] = [
      await picture(key),
      await picture(TO),
      await picture(key, { from: `rgb(${key})`, to: `rgb(${TO})`, ...props }),
    ]
    const excess = (pixels) =>
      pixels.reduce((sum, pixel, index) => sum + Math.max(keyness(pixel) - keyness(ideal[index]), 0), 0)
    return excess(actual) / excess(keyed)
  }

  test.each(Object.keys(forms))('in %s, at most a hundredth of it is left', async (form) => {
    const left = await leftOver(form)
    expect(left).toBeLessThan(0.01)
    if (name === 'green' && form !== 'PNG') expect(await leftOver(form, recolorPresets.original)).toBeGreaterThan(0.1)
  })

  test('shading is kept, and natural greens and skin are spared', () => {
    const map = textureOf(figure(key))
    const [before, after] = [[], [{ from: `rgb(${key})`, to: `rgb(${TO})` }]].map((layers) =>
      draw(quad(unlit(map, ...layers)), { size: 256 }),
    )
    const at = (picture, x, y) =>
      pixelAt(picture, x, 255 - y)
        .slice(0, 3)
        .map(toSrgb)
    expect(
      distance(
        at(after, 168, 185),
        TO.map((value) => (0.55 * value) / 255),
      ),
    ).toBeLessThan(3 / 255)
    for (let y = 0; y < 85; y += 2) for (let x = 0; x < 256; x += 2) expect(at(after, x, y)).toEqual(at(before, x, y))
  })
})

test('a maskMap takes the place of the key, and keeps the shading', () => {
  const material = unlit(
    swatches([
      [1, 1, 1],
      [1, 1, 1],
      [0.214, 0.214, 0.214],
      [0, 1, 0],
    ]),
    {
      to: 'red',
      maskMap: swatches([
        [0, 1, 1],
        [1, 0, 0],
        [1, 0, 0],
        [0, 0, 0],
      ]),
    },
  )
  const expected = [
    [1, 1, 1],
    [1, 0, 0],
    [0.5, 0, 0],
    [0, 1, 0],
  ]
  srgbOf(draw(quad(material), { size: [4, 1] })).forEach((pixel, index) =>
    expect(distance(pixel, expected[index])).toBeLessThan(1 / 255),
  )
})

describe('per instance', () => {
  // Green, magenta and white stripes, each wider than the search for neighbours.
  const map = swatches(
    [
      [0, 1, 0],
      [1, 0, 1],
      [1, 1, 1],
    ].flatMap((color) => Array(8).fill(color)),
  )
  const teams = [
    ['red', 'gold'],
    ['navy', 'teal'],
  ]
  const place = (index) => new THREE.Matrix4().makeScale(1, 0.5, 1).setPosition(0, index - 0.5, 0)
  const separately = (layersOf) =>
    draw(
      new THREE.Scene().add(
        ...teams.map((team, index) => {
          const mesh = quad(unlit(map, ...layersOf(team)))
          mesh.applyMatrix4(place(index))
          return mesh
        }),
      ),
    )

  test('one draw takes two colours from the instance colour and an attribute', () => {
    const geometry = new THREE.PlaneGeometry(2, 2)
    geometry.setAttribute(
      'trim',
      new THREE.InstancedBufferAttribute(
        new Float32Array(teams.flatMap(([, trim]) => new THREE.Color(trim).toArray())),
        3,
      ),
    )
    const army = new THREE.InstancedMesh(
      geometry,
      unlit(map, { perInstance: true }, { from: 'magenta', perInstance: 'trim' }),
      2,
    )
    teams.forEach(([main], index) => [
      army.setMatrixAt(index, place(index)),
      army.setColorAt(index, new THREE.Color(main)),
    ])
    expectSame(
      draw(army),
      separately(([main, trim]) => [{ to: main }, { from: 'magenta', to: trim }]),
    )
  })

  test("a batched mesh's colours work too", () => {
    const army = new THREE.BatchedMesh(2, 4, 6, unlit(map, { perInstance: true }))
    const geometry = army.addGeometry(new THREE.PlaneGeometry(2, 2))
    teams.forEach(([main], index) => [
      army.setMatrixAt(army.addInstance(geometry), place(index)),
      army.setColorAt(index, new THREE.Color(main)),
    ])
    expectSame(
      draw(army),
      separately(([main]) => [{ to: main }]),
    )
  })

  test.each([
    ['missing', 'no such attribute'],
    ['x; void main() {}', 'It accepts'],
    ['position', 'It accepts'],
  ])('the name %j falls back to `to`, with a warning', (perInstance, warning) => {
    expectSame(draw(quad(unlit(map, { perInstance }))), draw(quad(unlit(map, {}))))
    expect(takeMessages()).toEqual([expect.stringContaining(warning)])
  })
})
