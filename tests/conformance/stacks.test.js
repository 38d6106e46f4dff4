import * as kit from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { samplerTexture } from '../support/art.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { draw, litScene, quad, sharedRenderer } from '../support/gl.js'
import { expectAlike, expectDifferent, expectSame } from '../support/pictures.js'

failOnConsoleMessages()

const { applyLayers, setLayers, BreatheLayer, DissolveLayer, IridescentLayer, RennetLayer } = kit
const map = samplerTexture()
const many = (count, create) => Array.from({ length: count }, create)
const sheet = (options) => quad(new THREE.MeshLambertMaterial({ map, ...options }))

describe('a list that is no stack', () => {
  test.each([
    [[new RennetLayer(), 7], /item 1 is 7, not a layer/],
    [[undefined], /item 0 is undefined/],
    [[RennetLayer], /item 0 is the function \w+, not a layer.*new/],
    [new RennetLayer(), /takes an array of layers/],
    [many(33, () => new RennetLayer()), /33 × RennetLayer: a stack holds at most 32/],
  ])('is refused by name, and changes nothing (%#)', (layers, message) => {
    const mesh = sheet()
    const { material } = mesh
    const group = new THREE.Group().add(mesh)
    const scene = litScene(group)
    const plain = draw(scene)
    expect(() => applyLayers(group, layers)).toThrow(message)
    expect(() => setLayers(material, layers)).toThrow(message)
    expect(mesh.material).toBe(material)
    expectSame(draw(scene), plain)

    const undo = applyLayers(group, [new IridescentLayer()])
    expectDifferent(draw(scene), plain)
    undo()
    expectSame(draw(scene), plain)
  })

  test('counts the layers above and below', () => {
    const mesh = sheet()
    const inner = new THREE.Group().add(mesh)
    const outer = new THREE.Group().add(inner)
    const twenty = () => many(20, () => new RennetLayer())
    applyLayers(inner, twenty())
    for (const object of [outer, inner, mesh]) expect(() => applyLayers(object, twenty())).toThrow(/this one has 40/)
    expect(() => applyLayers(outer, twenty().slice(8))).not.toThrow()
  })
})

describe('a tall stack', () => {
  const drawWith = (layers) => draw(litScene(quad(setLayers(sheet().material, layers))), { size: 16 })

  test('of six Iridescents draws as its last one does', () => {
    const last = new IridescentLayer({ colors: ['red', 'blue'], relief: 0, projection: 'uv' })
    expectAlike(
      drawWith([...many(5, () => new IridescentLayer({ relief: 0, projection: 'uv' })), last]),
      drawWith([last]),
    )
  })

  test('draws at the limit', () => {
    const last = new RennetLayer({ minDist: 0.3 })
    expectSame(drawWith([...many(31, () => new RennetLayer({ strength: 0 })), last]), drawWith([last]))
  })

  test.each([
    ['Iridescent', () => new IridescentLayer({ projection: 'uv' })],
    ['Dissolve', () => new DissolveLayer({ noiseMap: map.clone() })],
  ])('of more %ss than the device can draw throws once, and is left out', (name, create) => {
    const mesh = sheet()
    const scene = litScene(mesh)
    const plain = draw(scene)
    applyLayers(mesh, many(32, create))
    expect(() => draw(scene)).toThrow(new RegExp(`32 × ${name}Layer.*past a limit of the device`))
    sharedRenderer().setRenderTarget(null)
    expectSame(draw(scene), plain)
  })
})

describe('a layer with nothing to work on', () => {
  test('warns once if its object has only what takes no layers', async () => {
    const group = new THREE.Group().add(new THREE.Points(), quad(new THREE.ShaderMaterial()))
    applyLayers(group, [new RennetLayer()])
    await null
    expect(takeMessages()).toEqual([expect.stringMatching(/RennetLayer: it reaches no mesh under this Group/)])
  })

  test('warns once if no material has what it needs', () => {
    const bare = () => sheet({ map: null })
    const scene = litScene(bare(), bare())
    applyLayers(scene, [new BreatheLayer()])
    draw(scene)
    draw(scene)
    expect(takeMessages()).toEqual([expect.stringMatching(/BreatheLayer: .*MeshLambertMaterial, which has no map/)])

    const mixed = litScene(bare(), sheet())
    applyLayers(mixed, [new BreatheLayer()])
    draw(mixed)
  })
})
