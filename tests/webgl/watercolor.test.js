import { applyLayers, PlaneMask, WatercolorLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { expect, test } from 'vitest'
import { failOnConsoleMessages } from '../support/console.js'
import { createRenderer, draw, flatCamera, readCanvas } from '../support/gl.js'
import { expectSame, mean, pixelAt, shareOf } from '../support/pictures.js'

failOnConsoleMessages()

// Grain is a share of the frame's height, so a tall strip shows it at little cost.
const [WIDTH, HEIGHT] = [96, 512]
const EVEN = { turbulence: 0, grain: 0, edges: 0, dryness: 0, paper: 'white' }

const card = (size = 8, Mesh = THREE.Mesh) =>
  new Mesh(new THREE.PlaneGeometry(size, size), new THREE.MeshLambertMaterial({ color: '#c06040' }))

/** `level` is what a white surface that faces the camera gives off. */
function sceneOf(mesh, layers, level = 0.5) {
  const sun = new THREE.DirectionalLight('white', Math.PI * level)
  sun.position.set(0, 0, 1)
  applyLayers(mesh, layers)
  return new THREE.Scene().add(mesh, sun)
}

function paint(scene, zoom = 1) {
  const camera = Object.assign(flatCamera(), { left: -WIDTH / HEIGHT, right: WIDTH / HEIGHT, zoom })
  camera.updateProjectionMatrix()
  return draw(scene, { size: [WIDTH, HEIGHT], camera })
}

/** The green of a grid of points round the middle, each moved by `move`, in pixels. */
function samplesOf(picture, move = (x, y) => [x, y]) {
  const green = (x, y) => picture.data[4 * (y * WIDTH + x) + 1]
  return Array.from({ length: 30 * 200 }, (_, index) => {
    const [x, y] = move(2 * (index % 30) - 29.5, 2 * Math.floor(index / 30) - 199.5).map(
      (at, axis) => at + [WIDTH, HEIGHT][axis] / 2 - 0.5,
    )
    const [left, low] = [Math.floor(x), Math.floor(y)]
    const row = (at) => THREE.MathUtils.lerp(green(left, at), green(left + 1, at), x - left)
    return THREE.MathUtils.lerp(row(low), row(low + 1), y - low)
  })
}

function correlation(...lists) {
  const [a, b] = lists.map((list, index, _, middle = mean(list)) => list.map((value) => value - middle))
  const dot = (p, q) => mean(p.map((value, index) => value * q[index]))
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b))
}

test.each(['moving', 'skinned'])('pigment travels with a %s surface, and a still one is still', (kind) => {
  const mesh = card(8, kind === 'skinned' ? THREE.SkinnedMesh : THREE.Mesh)
  const mover = kind === 'skinned' ? new THREE.Bone() : mesh
  if (kind === 'skinned') {
    mesh.geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(Array(16).fill(0), 4))
    mesh.geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(Array(16).fill(0.25), 4))
    mesh.add(mover).bind(new THREE.Skeleton([mover]))
  }
  const scene = sceneOf(mesh, [new WatercolorLayer()])
  const before = paint(scene)
  expectSame(paint(scene), before)
  mover.position.y = 40.5 / (HEIGHT / 2)
  mover.rotation.z = 0.06
  const after = paint(scene)
  const [cos, sin] = [Math.cos(0.06), Math.sin(0.06)]
  const followed = samplesOf(after, (x, y) => [cos * x - sin * y, sin * x + cos * y + 40.5])
  expect(correlation(samplesOf(before), followed)).toBeGreaterThan(0.9)
  expect(correlation(samplesOf(before), samplesOf(after))).toBeLessThan(0.6)
})

test('grain keeps its size through an 8× zoom, and nothing pops', () => {
  const layer = new WatercolorLayer({ ...EVEN, grain: 1 })
  const scene = sceneOf(card(), [layer])
  // The larger the grain, the less two neighbours differ.
  const sizes = [1, 1.3, 1.7, 2.9, 4.9, 8].map((zoom) => {
    const picture = paint(scene, zoom)
    const beside = samplesOf(picture, (x, y) => [x + 1, y])
    return 1 / Math.sqrt(1 - correlation(samplesOf(picture), beside))
  })
  expect(Math.max(...sizes) / Math.min(...sizes)).toBeLessThan(1.3)

  // A whole octave, so one of these steps hands every noise on to the next.
  Object.assign(layer, { turbulence: 0.65, grain: 0.4 })
  const STEP = 2 ** (1 / 24)
  const frames = Array.from({ length: 25 }, (_, index) => paint(scene, STEP ** index))
  const likeness = frames.slice(1).map((frame, index) => {
    const followed = samplesOf(frame, (x, y) => [STEP * x, STEP * y])
    return correlation(samplesOf(frames[index]), followed)
  })
  expect(Math.min(...likeness)).toBeGreaterThan(0.9)
})

test('a wash is darker at its rim', () => {
  const picture = paint(sceneOf(card(1), [new WatercolorLayer({ ...EVEN, edges: 0.6 })]))
  const row = (y) => mean(Array.from({ length: WIDTH }, (_, x) => pixelAt(picture, x, y)[1]))
  expect(row(HEIGHT / 4 + 1)).toBeLessThan(0.8 * row(HEIGHT / 2))
})

test('shade is a flat, cooler wash, and lights are the paper as given, under tone mapping', () => {
  const renderer = createRenderer()
  renderer.toneMapping = THREE.ACESFilmicToneMapping
  const [dim, shade, lit, light] = [0.12, 0.18, 0.5, 1.5].map((level) => {
    renderer.render(
      sceneOf(card(), [new WatercolorLayer({ ...EVEN, dryness: 0.3, paper: '#f0e6d2' })], level),
      flatCamera(),
    )
    return pixelAt(readCanvas(renderer), 32, 32)
  })
  renderer.dispose()
  expect(light.slice(0, 3)).toEqual([0xf0, 0xe6, 0xd2].map((byte) => expect.closeTo(byte / 255, 2)))
  expect(dim).toEqual(shade.map((value) => expect.closeTo(value, 2)))
  expect(shade[0]).toBeLessThan(0.9 * lit[0])
  expect(shade[2] / shade[0]).toBeGreaterThan(lit[2] / lit[0])
})

test('a masked dry layer repaints its part of a wet one', () => {
  const dry = () => ({ ...EVEN, dryness: 1 })
  const masks = [new PlaneMask({ direction: [1, 0, 0], softness: 0 })]
  const both = paint(sceneOf(card(), [new WatercolorLayer(EVEN), new WatercolorLayer({ ...dry(), masks })]))
  const bare = (picture) => shareOf(picture, ([, green]) => green > 0.9)
  const allDry = bare(paint(sceneOf(card(), [new WatercolorLayer(dry())])))
  expect(allDry).toBeGreaterThan(0.02)
  expect(bare(both) / allDry).toBeGreaterThan(0.25)
  expect(bare(both) / allDry).toBeLessThan(0.75)
})
