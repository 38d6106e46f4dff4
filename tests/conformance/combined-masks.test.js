import { ContactMask, defineMask, FacingMask, NoiseMask, PlaneMask, SphereMask, TintLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, litScene, quad } from '../support/gl.js'
import { meshAt, sceneOf, under, unlit } from '../support/outdoors.js'
import { changedShare, expectDifferent, expectSame, pixelAt, shareOf } from '../support/pictures.js'

failOnConsoleMessages()

const painted = (masks, mesh = quad(unlit('black'))) => under(mesh, new TintLayer({ masks }))
const pictureOf = (...masks) => draw(sceneOf(painted(masks)), { size: 128 })
const areaOf = (picture) => shareOf(picture, ([red]) => red > 0.5)

test('masks say "on top or near the pole, but not by the fire"', () => {
  const picture = pictureOf(
    new PlaneMask({ origin: [0, 0.3, 0], combine: 'add' }),
    new SphereMask({ center: [-0.5, 0, 0], radius: 0.7, combine: 'add' }),
    new SphereMask({ center: [0, 0.6, 0], radius: 0.3, combine: 'subtract' }),
  )
  const places = { top: [120, 120], pole: [32, 50], both: [32, 90], fire: [58, 96], rest: [120, 10] }
  expect(Object.values(places).map((at) => pixelAt(picture, ...at)[0])).toEqual([1, 1, 1, 0, 0])
})

describe('ragged', () => {
  const Half = defineMask({ name: 'Half', glsl: { mask: 'surface.mask = step(0.5, surface.uv.x);' } })
  const Fade = defineMask({
    name: 'Fade',
    glsl: {
      vertexHead: 'varying float $x;',
      fragmentHead: 'varying float $x;',
      varyings: '$x = uv.x;',
      mask: 'surface.mask = $x;',
    },
  })

  test.each([
    ['a hard sphere', (props) => new SphereMask({ radius: 0.7, softness: 0, ...props })],
    ["a user's hard mask", (props) => new Half(props)],
    ["a user's mask that reads no position", (props) => new Fade({ softness: 0, ...props })],
  ])('tears the edge of %s, and keeps its area', (_, create) => {
    const [even, torn] = [pictureOf(create()), pictureOf(create({ ragged: 0.04 }))]
    expectDifferent(even, torn)
    expect(Math.abs(areaOf(torn) / areaOf(even) - 1)).toBeLessThan(0.06)
  })

  test('tears a mask of the normal', () => {
    const ball = (ragged) =>
      painted([new FacingMask({ ragged })], new THREE.Mesh(new THREE.SphereGeometry(), unlit('black')))
    expectDifferent(draw(sceneOf(ball(0))), draw(sceneOf(ball(0.2))))
  })

  test('still changes once it is baked', () => {
    const mask = new SphereMask({ radius: 0.7, ragged: 0.05, bake: true })
    const scene = sceneOf(painted([mask]))
    const before = draw(scene)
    mask.ragged = 0.2
    expectDifferent(draw(scene), before)
  })
})

test.each([0, 0.1, 0.3, 0.5, 0.8, 1])('a NoiseMask covers a share of %f', (cover) => {
  expect(Math.abs(areaOf(pictureOf(new NoiseMask({ cover, size: 0.06 }))) - cover)).toBeLessThan(0.04)
})

test('a ContactMask falls from 1 to 0 over its distance from what is behind', () => {
  const redAt = (gap) => {
    const wall = meshAt(new THREE.PlaneGeometry(4, 4), unlit('black'), 0, 0, -gap)
    return pixelAt(draw(sceneOf(wall, painted([new ContactMask({ distance: 2 })]))), 32, 32)[0]
  }
  expect([0.02, 1, 2.1].map(redAt)).toEqual([1, 0.5, 0].map((value) => expect.closeTo(value, 2)))
})

test("Tint's finish makes a matte, bumpy material smooth chrome, and unset leaves it", () => {
  const normalMap = Object.assign(new THREE.DataTexture(Uint8Array.of(220, 128, 200, 255), 1, 1), { needsUpdate: true })
  const ballOf = (options, ...layers) =>
    draw(
      litScene(under(new THREE.Mesh(new THREE.SphereGeometry(), new THREE.MeshStandardMaterial(options)), ...layers)),
    )
  const [matte, chrome] = [{ normalMap }, { roughness: 0.3, metalness: 1 }]
  expectSame(ballOf(matte, new TintLayer()), ballOf(matte))
  expectSame(ballOf(matte, new TintLayer({ ...chrome, flatten: true })), ballOf(chrome))
  expect(changedShare(ballOf(matte, new TintLayer(chrome)), ballOf(chrome))).toBeGreaterThan(0.02)
})
