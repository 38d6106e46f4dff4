// Nobody's code can tell that a layer is there, and an ordinary scene never trips one up.
import * as kit from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test, vi } from 'vitest'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { dealer } from '../support/deal.js'
import { draw, flatCamera, litScene, onNodes, programIdsOf, sharedRenderer } from '../support/gl.js'
import { countLinks, cut, ownRenderer, sliding, tile, tint } from '../support/idioms.js'
import { expectAlike, expectDifferent, expectSame } from '../support/pictures.js'
import { builtInRows } from '../support/rows.js'

const { applyLayers, HatchLayer, PlaneMask, RimLayer, SwayLayer, TintLayer } = kit

failOnConsoleMessages()

const lambert = (options) => new THREE.MeshLambertMaterial(options)
const ball = (material = lambert()) => new THREE.Mesh(new THREE.SphereGeometry(0.7, 24, 12), material)

async function collect() {
  for (let pass = 0; pass < 3; pass++) await new Promise((resolve) => setTimeout(resolve)).then(() => gc())
}

// WebGPURenderer itself holds on to a material until it is disposed.
test.skipIf(onNodes)('meshes with cloned materials are collected without dispose()', async () => {
  const [group, material] = [new THREE.Group(), lambert()]
  const scene = litScene(group)
  const undo = applyLayers(group, [tint(), new HatchLayer()])
  function visit() {
    const meshes = Array.from({ length: 40 }, () => tile(material.clone()))
    group.add(...meshes)
    draw(scene)
    group.clear()
    return meshes.map((mesh) => new WeakRef(mesh.material))
  }
  const visitors = visit()
  group.add(tile(material))
  draw(scene)
  await collect()
  expect(visitors.filter((visitor) => visitor.deref()).length).toBe(0)
  undo()
})

describe.each(dealer(builtInRows, 4)())('$name', ({ Class, look }) => {
  test('links nothing as it shows, once it has been drawn at strength 0', async () => {
    const renderer = sharedRenderer()
    const scene = litScene(ball())
    const layer = new Class({ ...look, strength: 0 })
    const undo = applyLayers(scene, [layer])
    draw(scene)
    takeMessages()
    const links = countLinks(renderer)
    layer.strength = 1
    draw(scene)
    expect(links()).toBe(0)
    undo()
  })
})

test('compileAsync links all that a first frame needs, on a renderer that has drawn nothing', async () => {
  const renderer = await ownRenderer()
  const scene = litScene(ball())
  const layers = builtInRows.filter(({ name }) => /Toon|Outline|Ink|Highlight|Sway/.test(name))
  const undo = applyLayers(
    scene,
    layers.map(({ Class }) => new Class()),
  )
  // From 0.188 on, WebGLRenderer shows itself to no hook in a first `compile` for a target.
  if (onNodes || THREE.REVISION < 188) renderer.setRenderTarget(new THREE.WebGLRenderTarget(32, 32))
  await renderer.compileAsync(scene, flatCamera())
  const links = countLinks(renderer)
  renderer.render(scene, flatCamera())
  expect(links()).toBe(0)
  undo()
})

test('a style that is switched off and on, with a hit flash under it, links nothing the second time', () => {
  const mesh = ball()
  const scene = litScene(mesh)
  function play() {
    const undo = applyLayers(scene, [new kit.ToonLayer(), new kit.OutlineLayer(), new kit.InkLayer()])
    draw(scene)
    const flashed = applyLayers(mesh, [new TintLayer()])
    for (const step of [() => {}, flashed, undo]) {
      step()
      draw(scene)
    }
  }
  play()
  const links = countLinks(sharedRenderer())
  play()
  expect(links()).toBe(0)
})

test('the programs of layers that have left are bounded', async () => {
  const renderer = await ownRenderer()
  const mesh = tile(new THREE.MeshBasicMaterial())
  for (let index = 0; index < 60; index++) {
    const Layer = kit.defineLayer({ name: 'One', glsl: { color: `surface.albedo = vec3(${index}.0);` } })
    const undo = applyLayers(mesh, [new Layer()])
    draw(mesh, { renderer, size: 4 })
    undo()
  }
  expect(programIdsOf(renderer).length).toBeLessThanOrEqual(50)
})

test.skipIf(onNodes).each([
  ['Hatch', () => new HatchLayer({ cells: 8, exposure: 0.3 })],
  ['a mask in model space', () => new TintLayer({ color: 'red', masks: [new PlaneMask({ space: 'model' })] })],
])('a mesh whose arrays are freed once they are uploaded draws under %s', (_, create) => {
  const [kept, freed] = [ball(), ball()]
  for (const attribute of [freed.geometry.index, ...Object.values(freed.geometry.attributes)])
    attribute.onUpload(() => (attribute.array = null))
  const [expected, scene] = [kept, freed].map((mesh) => litScene(mesh))
  draw(scene)
  const undos = [expected, scene].map((each) => applyLayers(each, [create()]))
  expectAlike(draw(scene), draw(expected))
  undos.forEach((undo) => undo())
})

test('an object whose parent is null keeps the layers of the group that holds it', () => {
  const [mesh, group] = [ball(), new THREE.Group()]
  const scene = litScene(group.add(new THREE.Group().add(mesh)))
  const undo = applyLayers(group, [new TintLayer({ color: 'teal' }), new HatchLayer({ cells: 8, exposure: 0.3 })])
  const expected = draw(scene)
  group.add(mesh)
  mesh.parent = null
  expectSame(draw(scene), expected)
  undo()
})

test.skipIf(onNodes)('an exception in one frame leaves later ones as they were', () => {
  const meshes = [-0.5, 0, 0.5].map((x) => ball().translateX(x))
  const scene = litScene(...meshes)
  const { OutlineLayer, ToonLayer } = kit
  const undo = applyLayers(scene, [new ToonLayer(), new OutlineLayer({ width: 0.03 })])
  const switches = vi.spyOn(WebGL2RenderingContext.prototype, 'useProgram')
  const frame = () => (switches.mockClear(), [draw(scene), switches.mock.calls.length])
  frame()
  const [picture, count] = frame()
  const { children } = scene
  meshes[1].onBeforeRender = () => {
    throw new Error('Once.')
  }
  expect(frame).toThrow('Once.')
  delete meshes[1].onBeforeRender
  expect(scene.children).toEqual(children)
  frame()
  const [after, later] = frame()
  expectSame(after, picture)
  expect(later).toBe(count)
  undo()
})

test('swaying plants are culled, by bounds that allow for the sway', () => {
  const [near, far] = [-1.6, -9].map((x) => tile(lambert(), x))
  const drawn = new Set()
  for (const mesh of [near, far]) mesh.onAfterRender = () => drawn.add(mesh)
  const scene = litScene(near, far)
  const blank = draw(scene)
  const undo = applyLayers(scene, [new SwayLayer(sliding)])
  expectDifferent(draw(scene), blank)
  expect([drawn.has(near), drawn.has(far)]).toEqual([true, false])
  undo()
})

test('each view of an ArrayCamera has its own eye', () => {
  const eyes = [0, 1].map((index) => {
    const eye = new THREE.PerspectiveCamera(30, 1, 0.1, 100)
    eye.position.set(4 * index, 0, 4 - 4 * index)
    eye.lookAt(0, 0, 0)
    eye.updateMatrixWorld()
    return eye
  })
  const scene = litScene(ball())
  const undo = applyLayers(scene, [new RimLayer({ width: 0.7 }), new HatchLayer({ cells: 8, exposure: 0.3 })])
  const alone = eyes.map((camera) => draw(scene, { camera }))
  eyes.forEach((eye, index) => (eye.viewport = new THREE.Vector4(64 * index, 0, 64, 64)))
  const { data } = draw(scene, { camera: new THREE.ArrayCamera(eyes), size: [128, 64] })
  alone.forEach((expected, index) =>
    expectAlike({ ...expected, data: data.filter((_, at) => ((at >> 8) & 1) === index) }, expected),
  )
  undo()
})

test('an opaque cut needs no blending on a target of floats', () => {
  const scene = litScene(ball())
  const plain = draw(scene)
  const undo = applyLayers(scene, [cut()])
  const picture = draw(scene)
  expectDifferent(picture, plain)
  expect(new Set(picture.data.filter((_, at) => at % 4 === 3))).toEqual(new Set([0, 1]))
  undo()
})
