import { applyLayers, defineLayer, param, SphereMask, TintLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, onTestFinished, test } from 'vitest'
import { samplerTexture } from '../support/art.js'
import { failOnConsoleMessages } from '../support/console.js'
import { dealer } from '../support/deal.js'
import { draw, litScene, programIdsOf, sharedRenderer } from '../support/gl.js'
import { changedShare, expectDifferent } from '../support/pictures.js'
import { addRamp, layerRows, maskRows } from '../support/rows.js'

failOnConsoleMessages()

const map = samplerTexture()
const geometry = addRamp(new THREE.SphereGeometry(0.8, 32, 24))

function ballWith(...layers) {
  const ball = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ map }))
  onTestFinished(applyLayers(ball, layers))
  return litScene(ball)
}

const expectAlike = (a, b) => expect(changedShare(a, b, 1 / 255)).toBeLessThan(0.002)

/** How many programs a draw makes. */
function compiled(scene) {
  const before = new Set(programIdsOf(sharedRenderer()))
  draw(scene)
  return programIdsOf(sharedRenderer()).filter((id) => !before.has(id)).length
}

const held = ({ parameters }, props) => ({ ...props, ...('time' in parameters && { time: 1.3 }) })

const deal = dealer(layerRows, 4)

test.for(deal())('a baked $name draws what a live one does, before and after a change', (row) => {
  const { Class, look, change } = row
  const layers = [new Class(held(row, look)), new Class({ ...held(row, look), bake: true })]
  const [live, baked] = layers.map((layer) => ballWith(layer))
  const before = draw(baked)
  expectAlike(before, draw(live))
  for (const layer of layers) layer.setValues({ ...change, ...('time' in layer && { time: 2.9 }) })
  expectAlike(draw(baked), draw(live))
  expectDifferent(draw(baked), before)
})

// A compiler works out a constant's arithmetic by itself, and may refuse what a GPU would let pass.
describe.for([0, -1, 1e9])('with all its numbers at %s,', (value) => {
  test.for(deal())('a baked $name compiles and draws finite light', (row) => {
    const numbers = Object.entries(row.parameters).filter(
      ([name, { kind }]) => /number|vector/.test(kind) && name !== 'strength',
    )
    const props = Object.fromEntries(numbers.map(([name]) => [name, value]))
    const { data } = draw(ballWith(new row.Class({ ...props, bake: true })))
    expect(data.every((part) => part >= 0 && part < Infinity)).toBe(true)
  })
})

test.for(dealer(maskRows, 4)())('a $name mask is baked with its layer, and draws the same', (row) => {
  const masks = [new row.Class(row.look), new row.Class(row.look)]
  const [live, baked] = masks.map((mask, index) =>
    ballWith(new TintLayer({ color: 'red', masks: [mask], bake: index > 0 })),
  )
  expectAlike(draw(baked), draw(live))
  for (const mask of masks) mask.setValues(row.change)
  expectAlike(draw(baked), draw(live))
})

test('equal baked stacks share a program, and another value takes another', () => {
  const tint = (glow) => ballWith(new TintLayer({ bake: true }).setValues({ glow }))
  expect(compiled(tint(0.31))).toBeGreaterThan(0)
  expect(compiled(tint(0.31))).toBe(0)
  expect(compiled(tint(0.32))).toBeGreaterThan(0)
})

test.each([
  ['a number', (layer, step) => (layer.glow = step / 7)],
  ['a colour, in place', (layer, step) => (layer.color.g = step / 7)],
  ["a mask's vector, in place", (layer, step) => (layer.masks[0].center.x = step / 7)],
])('%s that is then animated compiles once', (name, animate) => {
  const layer = new TintLayer({ color: [name.length / 40, 0, 0], bake: true, masks: [new SphereMask()] })
  const scene = ballWith(layer)
  const before = draw(scene)
  const counts = [1, 2, 3, 4].map((step) => (animate(layer, step), Math.sign(compiled(scene))))
  expect(counts).toEqual([1, 0, 0, 0])
  expectDifferent(draw(scene), before)
})

test('strength, progress, the clock and a followed object never compile', () => {
  const Sweep = defineLayer({
    name: 'Sweep',
    parameters: { progress: param.number(0.5) },
    period: 1,
    glsl: { color: 'surface.albedo = vec3($progress, $time, 0.0);' },
    tsl: { color: (surface, { progress, time }) => void (surface.albedo = progress.toVec3().mul(time)) },
  })
  const center = new THREE.Object3D()
  const layer = new Sweep({ bake: true, time: 0.9, masks: [new SphereMask({ center })] })
  const scene = ballWith(layer)
  for (const change of [
    () => (layer.strength = 0.7),
    () => (layer.progress = 1),
    () => (layer.time = 0.2),
    () => (center.position.x = 1),
  ]) {
    const before = draw(scene)
    change()
    expect(compiled(scene)).toBe(0)
    expectDifferent(draw(scene), before)
  }
})
