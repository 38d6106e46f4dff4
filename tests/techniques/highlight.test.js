import { HighlightLayer, OutlineLayer, TintLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { expect, onTestFinished, test, vi } from 'vitest'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, flatCamera, litScene, perspectiveCamera, readCanvas, sharedRenderer } from '../support/gl.js'
import { countLinks, tile } from '../support/idioms.js'
import { applyLayers } from '../support/mount.js'
import { expectSame, pixelAt, pixelsOf } from '../support/pictures.js'
import { drawFrame } from '../support/renderer.js'
import { inkOf, measureLine } from '../support/silhouette.js'

failOnConsoleMessages()

const SIZE = 160
const blue = () => new THREE.MeshBasicMaterial({ color: 'blue' })
const highlight = (pixels = 4, props) => new HighlightLayer({ color: 'red', width: pixels / SIZE, ...props })
const show = (scene, options) => draw(scene, { size: SIZE, ...options })
const ball = (radius, x = 0, y = 0, z = 0) =>
  new THREE.Mesh(new THREE.SphereGeometry(radius, 48, 24), blue()).translateX(x).translateY(y).translateZ(z)

/** A body, a head, and an arm in front of both. */
const figure = () =>
  new THREE.Group().add(ball(0.45), ball(0.25, 0, 0.55), Object.assign(ball(0.15, 0.1, 0.2, 0.7), { name: 'Arm' }))

test('one contour goes round a figure of several meshes, with none inside it', () => {
  const scene = litScene(figure())
  const plain = show(scene)
  applyLayers(scene, [highlight()])
  expect(measureLine(plain, show(scene), 4)).toEqual({ missing: expect.closeTo(0, 2), beyond: 0, within: 0 })
})

test('a part that lies against others has its whole contour', () => {
  const scene = litScene(figure())
  applyLayers(scene, [highlight(4, { only: 'Arm' })])
  expect(inkOf(show(scene)) / (2 * Math.PI * (0.075 * SIZE + 2) * 4)).toBeCloseTo(1, 1)
})

test.each([2, 8, 32])('a line of %i pixels has its width', (pixels) => {
  const scene = litScene(ball(0.5))
  applyLayers(scene, [highlight(pixels)])
  const [area, radius] = [pixelsOf(show(scene)).reduce((sum, [red]) => sum + red, 0), SIZE / 4]
  expect(Math.sqrt(area / Math.PI + radius ** 2) - radius).toSatisfy((width) => Math.abs(width - pixels) < 0.5)
})

test('its colour reaches the screen as given, on white and under tone mapping', () => {
  const renderer = Object.assign(sharedRenderer(), { toneMapping: THREE.ACESFilmicToneMapping })
  onTestFinished(() => void (renderer.toneMapping = THREE.NoToneMapping))
  const scene = Object.assign(litScene(ball(0.5)), { background: new THREE.Color('white') })
  applyLayers(scene, [new HighlightLayer({ color: 'orange', width: 0.1 })])
  drawFrame(renderer, scene, flatCamera())
  const bytes = pixelAt(readCanvas(renderer), 51, 32).map((part) => 255 * part)
  expect(bytes).toEqual([255, 165, 0, 255].map((byte) => expect.toSatisfy((value) => Math.abs(value - byte) < 1.5)))
})

test.each([0, 4])('hiddenColor fills what a wall hides, and nothing behind its own body (%i samples)', (samples) => {
  const [hero, wall] = [figure(), tile(blue(), -1, 0, 2).translateZ(1.2)]
  const scene = litScene(hero, wall)
  applyLayers(hero, [new OutlineLayer({ color: 'black', width: 0.02 }), highlight(2, { hiddenColor: 'lime' })])
  const picture = show(scene, { camera: perspectiveCamera(), samples })
  const columns = pixelsOf(picture).flatMap(([, green], at) => (green > 0.01 ? at % SIZE : []))
  expect(columns.length).toBeGreaterThan(1400)
  expect(Math.max(...columns)).toBeLessThanOrEqual(SIZE / 2)
})

test.each(['InstancedMesh', 'BatchedMesh'])('it picks one instance of an %s', (kind) => {
  const [geometry, count] = [new THREE.PlaneGeometry(0.3, 0.3), kind === 'BatchedMesh' ? 20 : 10_000]
  const mesh =
    kind === 'BatchedMesh'
      ? new THREE.BatchedMesh(count, 4, 6, blue())
      : new THREE.InstancedMesh(geometry, blue(), count)
  const id = mesh.addGeometry?.(geometry)
  for (let at = 0; at < count; at++) {
    mesh.addInstance?.(id)
    mesh.setMatrixAt(at, new THREE.Matrix4().setPosition(0.5 * (count - 2 - at), 0, 0))
  }
  const [scene, layer] = [litScene(mesh), highlight(4, { instances: [count - 3] })]
  applyLayers(scene, [layer])
  const middle = () => {
    const columns = pixelsOf(show(scene)).flatMap(([red], at) => (red > 0.5 ? at % SIZE : []))
    return [Math.min(...columns), Math.max(...columns) + 1]
  }
  expect(middle()).toEqual([104, 136])
  layer.instances = [count - 1]
  expect(middle()).toEqual([24, 56])
  layer.instances = []
  expect(inkOf(show(scene))).toBe(0)
})

test('fifty colours take the passes of one', () => {
  const material = blue()
  const meshes = Array.from({ length: 50 }, (_, at) =>
    tile(material, 0.25 * (at % 8) - 0.9, 0.25 * (at >> 3) - 0.8, 0.1),
  )
  const [scene, renderer] = [litScene(...meshes), sharedRenderer()]
  function passesWith(layers) {
    const undo = applyLayers(scene, layers)
    show(scene)
    const spy = vi.spyOn(renderer, 'setRenderTarget').mockClear()
    const colors = new Set(pixelsOf(show(scene)).flatMap(([red, , , alpha]) => (red && alpha === 1 ? red : [])))
    return (undo(), [spy.mock.calls.length, colors.size])
  }
  const [one] = passesWith([highlight(2)])
  const [passes, colors] = passesWith(meshes.map((only, at) => highlight(2, { only, color: (55 + 4 * at) << 16 })))
  expect(passes).toBe(one)
  expect(colors).toBeGreaterThanOrEqual(50)
})

test('changing the selection compiles nothing, and an empty one draws nothing', () => {
  const [plain, shiny] = [ball(0.3, -0.5), ball(0.3, 0.5)]
  shiny.material = new THREE.MeshPhongMaterial({ color: 'blue', flatShading: true })
  const [scene, layer] = [litScene(plain, shiny), highlight(4, { only: null })]
  const before = show(scene)
  applyLayers(scene, [layer])
  expectSame(show(scene), before)
  const links = countLinks(sharedRenderer())
  for (const only of [plain, { current: shiny }, shiny.material]) {
    layer.only = only
    expect(inkOf(show(scene)) / (2 * Math.PI * (0.15 * SIZE + 2) * 4)).toBeCloseTo(1, 1)
  }
  expect(links()).toBe(0)
  layer.only = null
  plain.onAfterRender = vi.fn()
  expectSame(show(scene), before)
  expect(plain.onAfterRender).toHaveBeenCalledOnce()
})

test('only={null} reaches nothing on any layer, with no warning', async () => {
  const scene = litScene(ball(0.5))
  const plain = show(scene)
  applyLayers(scene, [new TintLayer({ color: 'red', only: null })])
  expectSame(await show(scene), plain)
})
