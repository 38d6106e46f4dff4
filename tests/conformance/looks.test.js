import * as kit from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, onTestFinished, test } from 'vitest'
import { failOnConsoleMessages } from '../support/console.js'
import { dealer } from '../support/deal.js'
import { draw, litScene, sharedRenderer } from '../support/gl.js'
import { countLinks, sliding, tile } from '../support/idioms.js'
import { applyLayers } from '../support/mount.js'
import { changedShare, expectAlike, expectDifferent, expectSame, pixelAt, shareOf } from '../support/pictures.js'

const { applyLook, Look, looks, PlaneMask, SphereMask, TintLayer } = kit

failOnConsoleMessages()

const SIZE = 96
const material = new THREE.MeshPhongMaterial({ color: '#c06040', shininess: 20, specular: 'white' })
const ball = (x) => new THREE.Mesh(new THREE.SphereGeometry(0.42, 32, 16), material).translateX(x)
const group = new THREE.Group().add(ball(-0.5), Object.assign(ball(0.5), { name: 'Right' }))
const scene = litScene(group)
const show = () => draw(scene, { size: SIZE })

function showWith(...layers) {
  const undo = applyLayers(scene, layers)
  const picture = show()
  return (undo(), picture)
}

const lookOf = (...layers) => ({ version: 1, layers: layers.map(([type, props]) => ({ type, props })) })
const flat = (color) => lookOf(['TintLayer', { color, glow: 1 }])
const warm = lookOf(
  ['TintLayer', { color: 'gold' }],
  ['ToonLayer', { specular: 0 }],
  ['InkLayer', { width: 0.03, color: 'black' }],
)
const cold = lookOf(
  ['ToonLayer', { steps: 2, specular: 0, shadowColor: 'blue' }],
  ['InkLayer', { width: 0.03, color: 'black', borders: 'color' }],
)

/** The left half of one picture, and the right half of another. */
const halves = (left, right) => ({
  ...left,
  data: left.data.map((value, at) => ((at >> 2) % SIZE < SIZE / 2 ? value : right.data[at])),
})

test.each(dealer(Object.keys(looks), 3)())('%s draws what its layers do', (name) => {
  const picture = showWith(new Look(looks[name]))
  expectSame(picture, showWith(...looks[name].layers.map(({ type, props }) => new kit[type](props))))
  expectDifferent(picture, show())
})

describe('a later look', () => {
  test('gives exactly the pure pictures at 0 and 1, nothing that neither has between, and compiles nothing', () => {
    const [first, second] = [showWith(new Look(warm)), showWith(new Look(cold))]
    const later = new Look(cold, { strength: 0 })
    applyLayers(scene, [new Look(warm), later])
    expectSame(show(), first)
    const links = countLinks(sharedRenderer())
    later.strength = 1
    expectSame(show(), second)
    later.strength = 0.5
    const middle = show()
    expect(links()).toBe(0)
    expect(changedShare(middle, { data: first.data.map((value, at) => (value + second.data[at]) / 2) }, 0.12)).toBe(0)
    const isLine = ([red, green, blue, alpha]) => alpha && red + green + blue < 0.01
    expect(shareOf(middle, isLine)).toBe(shareOf(first, isLine))
  })

  test('takes over by place, and by object', () => {
    const expected = halves(showWith(new Look(warm)), showWith(new Look(cold)))
    expectSame(
      showWith(new Look(warm), new Look(cold, { masks: [new PlaneMask({ direction: [1, 0, 0], softness: 0 })] })),
      expected,
    )
    expectSame(showWith(new Look(warm), new Look(cold, { only: 'Right' })), expected)
  })

  test('takes the lighting of the one before away, though it has none of its own', () => {
    const plain = show()
    expectSame(showWith(new Look(warm), new Look({ version: 1 })), plain)
  })

  test('takes a sway and an outline away with it', () => {
    const moved = lookOf(['SwayLayer', { ...sliding, amplitude: 0.1 }], ['OutlineLayer', { width: 0.03 }])
    const later = new Look(flat('blue'), { strength: 0 })
    const [first, second] = [showWith(new Look(moved)), showWith(new Look(flat('blue')))]
    expectAlike(showWith(new Look(moved), later), first)
    expectAlike(showWith(new Look(moved), Object.assign(later, { strength: 1 })), second)
  })
})

test('a look further down takes over from one above, and plain layers stack with the result', () => {
  onTestFinished(applyLook(group.children[1], flat('lime')))
  applyLayers(scene, [
    new Look(flat('red')),
    new Look(flat('blue'), { strength: 0.5 }),
    new TintLayer({ color: [0.5, 0.5, 0.5], blend: 'multiply', glow: 1 }),
  ])
  const picture = show()
  expect([24, 72].map((x) => pixelAt(picture, x, 48).map((part) => +part.toFixed(3)))).toEqual([
    [0.25, 0, 0.25, 1],
    [0, 0.5, 0, 1],
  ])
})

test('two full looks with a sphere mask stay within a phone', () => {
  const picture = showWith(
    new Look(looks.watercolor),
    new Look(looks.manga, { masks: [new SphereMask({ radius: 0.5, ragged: 0.3 })] }),
  )
  expectDifferent(picture, show())
  const { info, backend } = sharedRenderer()
  // WebGPURenderer has already refused a stack that is past its limits.
  for (const { program, fragmentShader } of backend ? [] : info.programs) {
    const gl = sharedRenderer().getContext()
    const uniforms = Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) }, (_, at) =>
      gl.getActiveUniform(program, at),
    )
    expect(uniforms.filter(({ type }) => type === gl.SAMPLER_2D).length).toBeLessThanOrEqual(6)
    expect((gl.getShaderSource(fragmentShader)?.match(/varying \w+ rn/g) ?? []).length).toBeLessThanOrEqual(10)
  }
})

test("applyLook's undo has the look's props, and gives the background back", () => {
  const own = Object.assign(litScene(tile(material)), { background: new THREE.Color('black') })
  const { background } = own
  const applied = applyLook(own, { ...flat('red'), background: 'white' }, { background: true })
  applied.strength = 0.25
  expect(pixelAt(draw(own), 1, 1)[0]).toBeCloseTo(0.25, 2)
  applied.load(flat('lime')).strength = 1
  expect(pixelAt(draw(own), 32, 32)).toEqual([0, 1, 0, 1])
  expect(() => applied.load({ version: 9 })).toThrow(/^version/)
  applied()
  expect(own.background).toBe(background)
})

test('a mesh takes four looks', () =>
  expect(() =>
    applyLayers(
      scene,
      Array.from({ length: 5 }, () => new Look(warm)),
    ),
  ).toThrow('Look: a mesh takes at most 4, not 5'))
