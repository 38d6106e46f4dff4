import { applyLayers, DissolveLayer, setLayers, SwayLayer, TintLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { samplerTexture } from '../support/art.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { draw, litScene, programIdsOf, quad, sharedRenderer } from '../support/gl.js'
import { expectAlike, expectSame, pixelAt, pixelsOf, shareOf } from '../support/pictures.js'
import { layerRows } from '../support/rows.js'

failOnConsoleMessages()

const basic = (options) => new THREE.MeshBasicMaterial(options)
const over = (object, ...layers) => (applyLayers(object, layers), litScene(object))
const named = (name, object, userData = {}) => Object.assign(object, { name, userData })

describe('only and except', () => {
  const strip = (place, material) =>
    new THREE.Mesh(new THREE.PlaneGeometry(0.5, 2), material).translateX(place / 2 - 0.75)

  /** Four strips, named as GLTFLoader leaves them. The first three share a material. */
  function knight() {
    const steel = named('Steel', basic())
    const arm = named('Arm', new THREE.Group()).add(
      named('HandL_1', strip(1, steel), { name: 'Hand.L' }),
      named('Long_sword', strip(2, steel)),
    )
    return named('Knight', new THREE.Group()).add(
      named('Helmet', strip(0, steel)),
      arm,
      named('Face', strip(3, named('Skin', basic()))),
    )
  }
  const tinted = (scene) =>
    ((picture) => [8, 24, 40, 56].map((x) => 1 - pixelAt(picture, x, 32)[1]).join(''))(draw(scene))
  const red = (props) => new TintLayer({ color: 'red', ...props })

  test('take names, patterns, lists and tests, and are live', () => {
    const layer = red()
    const scene = over(knight(), layer)
    for (const [only, except, expected] of [
      ['Helmet', undefined, '1000'],
      ['Arm', undefined, '0110'],
      ['Skin', undefined, '0001'],
      ['Hand.L', undefined, '0100'],
      ['HandL_1', undefined, '0100'],
      ['Long sword', undefined, '0010'],
      [/^h/gi, undefined, '1100'],
      [['Face', /sword/], undefined, '0011'],
      [undefined, 'Steel', '0001'],
      ['Steel', ['Hand.L'], '1010'],
      [(mesh, material) => mesh.position.x > 0 && mesh.material.name === material.name, undefined, '0011'],
      [undefined, undefined, '1111'],
    ]) {
      layer.setValues({ only, except })
      expect(tinted(scene), `only ${only} except ${except}`).toBe(expected)
    }
  })

  test('follow meshes that arrive, are renamed or change material, and each layer has its own', () => {
    const model = knight()
    const face = model.getObjectByName('Face').removeFromParent()
    const scene = over(model, red({ only: /Face|Helmet/ }), new TintLayer({ color: 'lime', only: 'Arm' }))
    expect(pixelAt(draw(scene), 24, 32)).toEqual([0, 1, 0, 1])
    model.add(face)
    expect(tinted(scene)).toBe('1001')
    face.name = 'Mask'
    expect(tinted(scene)).toBe('1000')
    face.material = named('Face paint', basic())
    expect(tinted(scene)).toBe('1001')
  })

  test("pick among a mesh's materials, and among the meshes of a layer's own material", () => {
    const mesh = new THREE.Mesh(
      new THREE.PlaneGeometry(2, 2, 2),
      ['Left', 'Right'].map((name) => named(name, basic())),
    )
    for (const index of [0, 1]) mesh.geometry.addGroup(6 * index, 6, index)
    expect(tinted(over(mesh, red({ only: 'Right' })))).toBe('0011')

    const model = knight()
    setLayers(model.children[0].material, [red({ except: 'Helmet' })])
    expect(tinted(litScene(model))).toBe('0110')
  })

  test('leave a mesh as it was: its own material, its stock program, and its culling', () => {
    const model = knight()
    const [helmet, , face] = model.children
    const { material } = face
    const scene = litScene(model)
    draw(scene)
    const before = programIdsOf(sharedRenderer())
    const layer = new SwayLayer({ only: () => false })
    applyLayers(model, [layer])
    draw(scene)
    expect(programIdsOf(sharedRenderer())).toEqual(before)
    layer.setValues({ only: 'Helmet', amplitude: 20 })
    expect(face.material).toBe(material)

    const drawn = []
    for (const mesh of [helmet, face]) mesh.translateX(9).onAfterRender = () => drawn.push(mesh.name)
    draw(scene)
    expect(drawn).toEqual(['Helmet'])
  })

  test('warn once of a name that matches nothing, and list what there is', async () => {
    const scene = over(knight(), red({ only: ['Helmet', 'Helmt'], except: 'Knight' }))
    for (let frame = 0; frame < 2; frame++) await draw(scene)
    expect(takeMessages()).toEqual([
      expect.stringMatching(/TintLayer: only names Helmt, .*Helmet, Steel, Arm, HandL_1, Long_sword, Face, Skin/),
      expect.stringMatching(/TintLayer: except names Knight/),
    ])
  })
})

describe('blend', () => {
  const lightness = ([r, g, b]) => 0.2126 * r + 0.7152 * g + 0.0722 * b
  const each = (formula) => (base, top) => base.map((a, channel) => formula(a, top[channel]))
  const formulas = {
    normal: each((_, b) => b),
    multiply: each((a, b) => a * b),
    screen: each((a, b) => 1 - (1 - a) * (1 - b)),
    overlay: each((a, b) => (a < 0.5 ? 2 * a * b : 1 - 2 * (1 - a) * (1 - b))),
    add: each((a, b) => a + b),
    color: (base, top) => top.map((value) => (value * lightness(base)) / lightness(top)),
  }
  const colorOf = (base, props) =>
    pixelAt(draw(over(quad(basic({ color: new THREE.Color(...base) })), new TintLayer(props))), 32, 32).slice(0, 3)

  test.each(Object.keys(formulas))('%s follows its formula, by strength', (blend) => {
    const [base, color] = [
      [0.1, 0.3, 0.7],
      [0.8, 0.4, 0.2],
    ]
    const expected = formulas[blend](base, color).map(
      (value, channel) => base[channel] + 0.75 * (value - base[channel]),
    )
    expect(colorOf(base, { color, blend, strength: 0.75 })).toEqual(expected.map((value) => expect.closeTo(value, 4)))
  })

  test.each(['blue', 'black'])("'color' keeps the lightness of a pale surface under %s, within range", (color) => {
    const result = colorOf([0.8, 0.8, 0.8], { color, blend: 'color' })
    expect(lightness(result)).toBeCloseTo(0.8, 4)
    expect(Math.max(...result)).toBeLessThan(1.0001)
  })

  test.each(
    layerRows.filter(({ name, parameters, line, edges }) => parameters.blend && !line && !edges && name !== 'Lace'),
  )('$name blends its whole result with what was there', ({ Class, look }) => {
    const map = samplerTexture()
    const picture = (props) => draw(over(quad(basic({ map })), new Class({ ...look, ...props })))
    const [base, top] = [picture({ strength: 0 }).data, picture({ blend: 'normal' }).data]
    const expected = base.map((value, index) => value + 0.5 * (value * top[index] - value))
    expectAlike(picture({ blend: 'multiply', strength: 0.5 }), { data: expected })
  })
})

test('a tint is lit, or at glow 1 flat whatever the lights and the material', () => {
  const ball = (options) =>
    new THREE.Mesh(new THREE.SphereGeometry(2), new THREE.MeshStandardMaterial({ roughness: 0.3, ...options }))
  expectAlike(draw(over(ball(), new TintLayer({ color: 'teal' }))), draw(litScene(ball({ color: 'teal' }))))
  for (const glow of [1, 3]) {
    const picture = draw(over(ball({ emissive: 'red', metalness: 1 }), new TintLayer({ color: [0, 0.5, 1], glow })))
    expectSame(picture, { data: pixelsOf(picture).flatMap(() => [0, 0.5 * glow, glow, 1]) })
  }
})

describe('a Dissolve and its inverted twin', () => {
  function twins(props, options) {
    const twin = (color, invert) =>
      quad(setLayers(basic({ color, ...options }), [new DissolveLayer({ cells: 6, ...props, invert })]))
    return [twin('red', false), twin('blue', true)]
  }
  const looks = [
    { progress: 0 },
    { progress: 0.4 },
    { progress: 1 },
    { progress: 0.5, amount: 0 },
    { progress: 0.6, shape: 'wipe' },
  ]

  test.each(looks)('cover each pixel exactly once at %o', (props) => {
    const [first, second] = twins(props).map((mesh) => pixelsOf(draw(litScene(mesh))))
    expect(new Set(first.map(([, , , alpha], index) => alpha + second[index][3]))).toEqual(new Set([1]))
  })

  test('leave no seam when they are multisampled', () => {
    const picture = draw(litScene(...twins({ progress: 0.4 })), { samples: 4 })
    expect(shareOf(picture, ([r, , b]) => r + b > 0.99)).toBe(1)
    expect(shareOf(picture, ([, , b]) => b > 0.5)).toBeCloseTo(0.45, 0.7)
  })

  test('each have the rim, and the twin is whole at strength 0', () => {
    const rims = twins({ progress: 0.5, edgeWidth: 0.2, edgeColor: 'lime' }).map((mesh) =>
      shareOf(draw(litScene(mesh)), ([, g, , alpha]) => alpha && g > 0.5),
    )
    for (const share of rims) expect(share).toBeCloseTo(0.2, 0.8)
    expectSame(
      draw(litScene(twins({ progress: 0.3, edgeWidth: 0.2, strength: 0 })[1])),
      draw(litScene(quad(basic({ color: 'blue' })))),
    )
  })
})
