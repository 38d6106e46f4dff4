import { applyLayers, DissolveLayer, getLayers, RennetLayer, setLayers, TintLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { expect, test } from 'vitest'
import { samplerTexture, swatches } from '../support/art.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { draw, quad } from '../support/gl.js'
import { expectDifferent, expectSame, pixelAt } from '../support/pictures.js'

failOnConsoleMessages()

const map = samplerTexture()
const basic = (options) => new THREE.MeshBasicMaterial({ map, ...options })
const tint = (top) => new RennetLayer({ center: 'black', minDist: 2, scale: 0.2, mixy: 1, colFlip: -1, top })
const [red, green, blue] = ['red', 'lime', 'blue'].map(tint)
const patched = (layers, options) => draw(quad(setLayers(basic(options), layers)))

test("a material's layers come first, then its mesh's, then its ancestors'", () => {
  const mesh = quad(setLayers(basic(), [red]))
  const group = new THREE.Group().add(mesh)
  applyLayers(group, [blue])
  const undo = applyLayers(mesh, [green])
  expectSame(draw(group), patched([red, green, blue]))
  expectDifferent(draw(group), patched([blue, green, red]))
  undo()
  expectSame(draw(group), patched([red, blue]))
  undo()
  expectSame(draw(group), patched([red, blue]))
})

test('a mesh is layered when it arrives, however deep, and restored when it leaves', () => {
  const [group, inner, material] = [new THREE.Group(), new THREE.Group(), basic()]
  applyLayers(group, [red])
  const mesh = quad(material)
  group.add(inner)
  inner.add(mesh)
  expectSame(draw(group), patched([red]))
  mesh.removeFromParent()
  expect(mesh.material).toBe(material)
})

test('a new material is layered, also in an array, and is the one restored', () => {
  const mesh = quad(basic())
  mesh.geometry.addGroup(0, 6, 0)
  const undo = applyLayers(mesh, [red])
  draw(mesh)
  mesh.material = basic({ color: 'gray' })
  expectSame(draw(mesh), patched([red], { color: 'gray' }))
  const last = basic({ color: 'teal' })
  mesh.material = []
  mesh.material[0] = last
  expectSame(draw(mesh), patched([red], { color: 'teal' }))
  undo()
  expect(mesh.material).toEqual([last])
})

test('the original material is still followed after three has recompiled its view', () => {
  const options = { transparent: true, side: THREE.DoubleSide }
  const material = basic(options)
  const mesh = quad(material)
  applyLayers(mesh, [red])
  draw(mesh)
  Object.assign(material, { map: null, opacity: 0.5, needsUpdate: true })
  expectSame(draw(mesh), patched([red], { ...options, map: null, opacity: 0.5 }))
  setLayers(material, [green])
  expectSame(draw(mesh), patched([green, red], { ...options, map: null, opacity: 0.5 }))
  material.side = THREE.BackSide
  expectSame(draw(mesh), draw(new THREE.Scene()))
})

test("a material that is cloned under an object has its own layers, and not the object's twice", () => {
  const mesh = quad(setLayers(basic(), [red]))
  const undo = applyLayers(mesh, [green])
  mesh.material = mesh.material.clone()
  expect(getLayers(mesh.material)).toHaveLength(1)
  expectSame(draw(mesh), patched([red, green]))
  undo()
  expectSame(draw(mesh), patched([red]))
})

const cut = () => new DissolveLayer({ progress: 0.4, cells: 6, time: 0 })

test('blending that is set while a layer cuts takes effect, and stays', () => {
  const sceneOf = (material) =>
    Object.assign(new THREE.Scene().add(quad(material)), { background: new THREE.Color('navy') })
  const additive = { blending: THREE.AdditiveBlending }
  const material = setLayers(basic(), [cut()])
  draw(sceneOf(material))
  Object.assign(material, additive)
  expectSame(draw(sceneOf(material)), draw(sceneOf(setLayers(basic(additive), [cut()]))))
  expect(setLayers(material, [])).toMatchObject({ ...additive, alphaToCoverage: false })
})

test('an opaque material that cuts stays opaque under an object, also when it is drawn elsewhere', () => {
  // At full strength a dissolve leaves no alpha to show the difference.
  const half = cut().setValues({ strength: 0.5 })
  const material = setLayers(basic({ opacity: 0.5 }), [half])
  draw(quad(material))
  const mesh = quad(material)
  applyLayers(mesh, [red])
  expectSame(draw(mesh), patched([half, red], { opacity: 0.5 }))
})

test('lines and points are passed by', async () => {
  const objects = [new THREE.Line(), new THREE.Points()]
  const materials = objects.map(({ material }) => material)
  applyLayers(new THREE.Group().add(...objects), [red])
  objects.forEach(({ material }, index) => expect(material).toBe(materials[index]))
  await null
  expect(takeMessages()).toEqual([expect.stringMatching('reaches no mesh')])
})

test('hooks that differ only in their text get different programs', () => {
  const [first, second] = [setLayers(basic(), [red]), setLayers(basic(), [red])]
  const previous = first.onBeforeCompile
  first.onBeforeCompile = function (shader, renderer) {
    previous.call(this, shader, renderer)
    shader.fragmentShader = shader.fragmentShader.replace('#include <dithering_fragment>', 'gl_FragColor.rgb *= 0.5;')
  }
  const whole = draw(quad(second))
  expectSame(draw(quad(first)), { data: whole.data.map((value, index) => (index % 4 < 3 ? value / 2 : value)) })
})

test('the first mesh to need an environment map keeps its layers', () => {
  const scene = new THREE.Scene().add(quad(new THREE.MeshStandardMaterial()))
  scene.environment = swatches(Array(64 * 32).fill([1, 1, 1]), 64)
  scene.environment.mapping = THREE.EquirectangularReflectionMapping
  applyLayers(scene, [new TintLayer({ color: 'red', glow: 1 })])
  const [r, g] = pixelAt(draw(scene), 32, 32)
  expect(r - g).toBeGreaterThan(0.9)
})
