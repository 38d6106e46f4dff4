import { defineLayer, DissolveLayer, InkLayer, SwayLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { Reflector } from 'three/addons/objects/Reflector.js'
import { describe, expect, test, vi } from 'vitest'
import { swatches } from '../support/art.js'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, flatCamera, onNodes, readTarget, sharedRenderer } from '../support/gl.js'
import { sliding, tile } from '../support/idioms.js'
import { applyLayers } from '../support/mount.js'
import { expectAlike, expectSame, mean, pixelAt, pixelsOf } from '../support/pictures.js'
import { drawFrame } from '../support/renderer.js'

failOnConsoleMessages()

const SIZE = 192
const white = (options) => new THREE.MeshBasicMaterial(options)
const ink = (pixels = 3, props) => new InkLayer({ color: 'black', width: pixels / SIZE, ...props })
const sceneOf = (...objects) =>
  Object.assign(new THREE.Scene().add(...objects), { background: new THREE.Color('white') })
const show = (scene, options) => draw(scene, { size: SIZE, ...options })
const totalInk = (picture) => pixelsOf(picture).reduce((sum, [, green]) => sum + 1 - green, 0)

function inked(objects, options, layer = ink()) {
  const scene = sceneOf(...objects)
  const undo = applyLayers(scene, [layer])
  const picture = show(scene, options)
  undo()
  return picture
}

function looking(x, y, z, scale = 1) {
  const camera = new THREE.PerspectiveCamera(35, 1, 0.1 * scale, 100 * scale)
  camera.position.set(x, y, z).multiplyScalar(scale)
  camera.lookAt(0, 0.3 * scale, 0)
  camera.updateMatrixWorld()
  return camera
}

const floor = () => new THREE.Mesh(new THREE.PlaneGeometry(60, 60).rotateX(-Math.PI / 2), white())

function prism(points, depth) {
  const shape = new THREE.Shape(points.map(([x, y]) => new THREE.Vector2(x, y)))
  return new THREE.ExtrudeGeometry(shape, { depth, bevelEnabled: false }).translate(0, 0, -depth / 2)
}

const solids = {
  box: () => new THREE.BoxGeometry(1.2, 1, 1.2).translate(0, 0.5, 0),
  stairs: () =>
    prism(
      [
        [-0.9, 0],
        [0.9, 0],
        [0.9, 0.4],
        [0.3, 0.4],
        [0.3, 0.8],
        [-0.3, 0.8],
        [-0.3, 1.2],
        [-0.9, 1.2],
      ],
      1.2,
    ),
  gear: () =>
    prism(
      Array.from({ length: 24 }, (_, at) => {
        const [radius, angle] = [at & 2 ? 0.7 : 1.15, ((at + (at & 1 ? 0.45 : -0.45)) * Math.PI) / 12]
        return [radius * Math.cos(angle), radius * Math.sin(angle)]
      }),
      0.5,
    )
      .rotateX(-Math.PI / 2)
      .translate(0, 0.25, 0),
}

/** Points, in pixels, along the edges that the camera sees. */
function visibleEdges(mesh, camera) {
  const { position } = new THREE.EdgesGeometry(mesh.geometry, 40).attributes
  const [a, b, ray] = [new THREE.Vector3(), new THREE.Vector3(), new THREE.Raycaster()]
  const points = []
  for (let at = 0; at < position.count; at += 2)
    for (let step = 0; step <= 50; step++) {
      a.fromBufferAttribute(position, at).lerp(b.fromBufferAttribute(position, at + 1), step / 50)
      ray.set(camera.position, b.subVectors(a, camera.position).normalize())
      if (ray.intersectObject(mesh)[0]?.distance < a.distanceTo(camera.position) - 1e-3) continue
      points.push(
        a
          .project(camera)
          .toArray()
          .slice(0, 2)
          .map((part) => ((part + 1) * SIZE) / 2),
      )
    }
  return points
}

test.each(Object.keys(solids))('a %s on a floor has its edges and its contacts, and nothing else', (name) => {
  const [mesh, camera] = [new THREE.Mesh(solids[name](), white()), looking(2.2, 3.2, 3)]
  const picture = inked([mesh, floor()], { camera })
  const edges = visibleEdges(mesh, camera)
  const dots = pixelsOf(picture).flatMap(([, green], at) =>
    green < 0.5 ? [[(at % SIZE) + 0.5, Math.floor(at / SIZE) + 0.5]] : [],
  )
  const shareNear = (list, others, reach) =>
    mean(list.map(([x, y]) => +others.some(([u, v]) => Math.hypot(u - x, v - y) < reach)))
  expect(shareNear(edges, dots, 2), 'recall').toBeGreaterThanOrEqual(0.99)
  expect(shareNear(dots, edges, 4), 'precision').toBeGreaterThanOrEqual(0.99)
})

test('a floor at 1° has no ink but its horizon, and neither has the inside of a ball', () => {
  const camera = looking(0, 0.3, 17)
  const grazed = inked([floor()], { camera })
  expect(
    pixelsOf(grazed)
      .slice(0, SIZE * (SIZE / 2 - 8))
      .filter(([, green]) => green < 0.99),
  ).toEqual([])
  const ball = inked([new THREE.Mesh(new THREE.SphereGeometry(0.9, 48, 24), white())])
  const radii = pixelsOf(ball).flatMap(([, green], at) =>
    green < 0.99 ? Math.hypot((at % SIZE) - 95.5, Math.floor(at / SIZE) - 95.5) : [],
  )
  expect(radii.length).toBeGreaterThan(1000)
  expect(Math.min(...radii)).toBeGreaterThan(0.45 * SIZE - 5)
})

test.each([0.01, 100])('the picture is the same at %s times the size', (scale) => {
  const at = (factor) => {
    const group = new THREE.Group().add(new THREE.Mesh(solids.stairs(), white()), floor())
    group.scale.setScalar(factor)
    return inked([group], { camera: looking(2.2, 3.2, 3, factor) })
  }
  expectAlike(at(scale), at(1))
})

describe.each([0, 4])('with %i samples', (samples) => {
  const square = (angle, x = 0) => tile(white(), x, 0, 1.2).rotateZ(angle)

  test.each([1.5, 4, 8])('a line of %s pixels has its width at any angle, and a smooth edge', (pixels) => {
    for (const angle of [0.08, 0.4, Math.PI / 4 + 0.02]) {
      const picture = inked([square(angle)], { samples }, ink(pixels))
      expect(totalInk(picture) / (4 * (0.6 * SIZE - pixels)) / pixels).toSatisfy((share) => Math.abs(share - 1) < 0.15)
      expect(pixelsOf(picture).filter(([, green]) => green > 0.1 && green < 0.9).length).toBeGreaterThan(SIZE)
    }
  })

  test('the ink holds steady in a slow pan', () => {
    const totals = [0, 0.25, 0.5, 0.75].map((shift) => totalInk(inked([square(0.3, (2 * shift) / SIZE)], { samples })))
    expect(Math.max(...totals) / Math.min(...totals)).toBeLessThan(1.03)
  })
})

test('a thin pole keeps some of its own colour', () => {
  const pole = new THREE.Mesh(new THREE.PlaneGeometry(12 / SIZE, 1.5), white({ color: 'lime' }))
  expect(pixelAt(inked([pole], {}, ink(5)), SIZE / 2, SIZE / 2)).toEqual([0, 1, 0, 1])
})

describe('borders', () => {
  const seam = (picture) => pixelAt(picture, SIZE / 2, SIZE / 2)[1] < 0.1
  const tiles = (shared) => [-0.4, 0.4].map((x) => tile(shared ?? white(), x))
  function instances() {
    const mesh = new THREE.InstancedMesh(new THREE.PlaneGeometry(0.8, 0.8), white(), 2)
    for (const at of [0, 1]) mesh.setMatrixAt(at, new THREE.Matrix4().setPosition(0.8 * at - 0.4, 0, 0))
    return [mesh]
  }
  const painted = () => [
    tile(
      white({
        map: swatches([
          [1, 1, 0, 1],
          [0, 1, 1, 1],
        ]),
      }),
    ),
  ]

  test.each([
    ['none', [false, false, false, false]],
    ['object', [true, true, true, false]],
    ['material', [false, true, false, false]],
    ['color', [false, false, false, true]],
  ])('%s', (borders, expected) => {
    const subjects = [tiles(white()), tiles(), instances(), painted()]
    expect(subjects.map((objects) => seam(inked(objects, {}, ink(4, { borders }))))).toEqual(expected)
  })

  test.each([3, 6, 12])('an edge between colours that is blurred over %i pixels gets one even line', (blur) => {
    // The green is 1 on both sides, so that `totalInk` sees only ink.
    const shares = Array.from({ length: 256 }, (_, at) => THREE.MathUtils.clamp(((at - 128) * 1.5) / blur + 0.5, 0, 1))
    const inkOn = (colors) => {
      const map = Object.assign(swatches(colors), { magFilter: THREE.LinearFilter, minFilter: THREE.LinearFilter })
      const wall = new THREE.Mesh(new THREE.PlaneGeometry(4, 4).rotateZ(0.3), white({ map }))
      return totalInk(inked([wall], {}, ink(2, { borders: 'color' })))
    }
    const pale = (share) => [0.25 + 0.75 * share, 1, 0.25 + 0.75 * share]
    const ratio = inkOn(shares.map(pale)) / inkOn(shares.map((share) => pale(Math.round(share))))
    expect(ratio).toBeGreaterThan(0.7)
    expect(ratio).toBeLessThan(1.15)
  })
})

test('it follows a sway, a cut and a cut-out', () => {
  const moved = tile(white())
  applyLayers(moved, [new SwayLayer(sliding)])
  expectAlike(inked([moved]), inked([tile(white(), 0.5)]))

  const half = inked([new THREE.Mesh(new THREE.PlaneGeometry(0.4, 0.8).translate(0.2, 0, 0), white())])
  expectAlike(
    inked([
      tile(
        white({
          map: swatches([
            [1, 1, 1, 0],
            [1, 1, 1, 1],
          ]),
          alphaTest: 0.5,
        }),
      ),
    ]),
    half,
  )

  const cut = tile(white())
  const whole = totalInk(inked([cut]))
  applyLayers(cut, [new DissolveLayer({ progress: 0.3, cells: 5, time: 0, edgeWidth: 0 })])
  expect(totalInk(inked([cut]))).toBeGreaterThan(1.1 * whole)
})

test('each object has its own line; one without ink hides it, and glass lies over it', () => {
  const [left, right] = [tile(white(), -0.5), tile(white(), 0.5)]
  const cover = tile(white({ color: 'yellow' }), -0.5, 0.4, 0.3).translateZ(1)
  const glass = tile(white({ color: 'white', transparent: true, opacity: 0.5 }), 0.5, 0.4, 0.3).translateZ(1)
  applyLayers(left, [ink(2, { color: 'red' })])
  applyLayers(right, [ink(6, { color: 'blue' })])
  const picture = show(sceneOf(left, right, cover, glass))
  const column = (x) =>
    Array.from({ length: SIZE }, (_, y) =>
      pixelAt(picture, x, y)
        .slice(0, 3)
        .map((part) => part.toFixed(1))
        .join(),
    )
  const count = (x, color) => column(x).filter((each) => each === color).length
  expect([count(48, '1.0,0.0,0.0'), count(48, '1.0,1.0,0.0')]).toEqual([2, 29])
  expect([count(144, '0.0,0.0,1.0'), count(144, '0.5,0.5,1.0')]).toEqual([6, 6])
})

test('two viewports of one target each have their own lines', () => {
  const scene = sceneOf(new THREE.Mesh(solids.box(), white()), floor())
  applyLayers(scene, [ink()])
  const [renderer, cameras] = [sharedRenderer(), [looking(2, 3, 3), looking(-3, 2, 2)]]
  const alone = cameras.map((camera) => draw(scene, { camera, size: 64 }))
  scene.background = null
  const target = new THREE.WebGLRenderTarget(128, 64, { type: THREE.FloatType })
  renderer.autoClear = false
  cameras.forEach((camera, index) => {
    target.viewport.set(64 * index, 0, 64, 64)
    renderer.setRenderTarget(target)
    if (!index) renderer.clear()
    drawFrame(renderer, scene, camera)
  })
  renderer.autoClear = true
  const { data } = readTarget(renderer, target)
  renderer.setRenderTarget(null)
  alone.forEach((expected, index) =>
    expectAlike({ ...expected, data: data.filter((_, at) => ((at >> 8) & 1) === index) }, expected),
  )
})

test.skipIf(onNodes)('a mirror shows the lines of its own view', () => {
  const mirror = new Reflector(new THREE.PlaneGeometry(4, 4), {
    color: 0xbcbcbc,
    textureWidth: SIZE,
    textureHeight: SIZE,
    multisample: 0,
  })
  const camera = Object.assign(looking(0, 0.3, 4), { name: 'eye' })
  const box = (z) =>
    new THREE.Mesh(
      new THREE.BoxGeometry(2, 2, 2).rotateY(0.6).rotateX(0.4).scale(1, 1, Math.sign(z)),
      white({ side: THREE.DoubleSide }),
    ).translateZ(z)
  const [seen, direct] = [inked([mirror, box(7)], { camera }), inked([box(-7)], { camera })]
  expect(totalInk(direct)).toBeGreaterThan(500)
  expect(totalInk(seen) / totalInk(direct)).toBeCloseTo(1, 1)
})

describe("a user's layer", () => {
  const showing = (code) => new (defineLayer({ name: 'Probe', glsl: { light: `surface.light = vec3(${code});` } }))()

  test('reads the distance to an edge', () => {
    const picture = inked([tile(white(), 0, 0, 1)], {}, showing('surface.edge / surface.pixel'))
    for (const inside of [0, 1, 3])
      expect(pixelAt(picture, SIZE / 4 + inside, SIZE / 2)[0]).toBeCloseTo(inside + 0.5, 1)
  })

  test.each([flatCamera, () => looking(0, 0.3, 4)])('reads what is behind it', (create) => {
    const [pane, wall] = [tile(white()), tile(white(), 0, 0, 9).translateZ(-1.5)]
    applyLayers(pane, [showing('-surface.behind.z')])
    expect(pixelAt(show(sceneOf(pane, wall), { camera: create() }), SIZE / 2, SIZE / 2)[0]).toBeCloseTo(1.5, 3)
  })

  test('shares one draw of the buffer with Ink, and none is made while nothing shows', () => {
    const mesh = tile(white())
    const [scene, layers] = [sceneOf(mesh), [ink(), showing('surface.edge')]]
    const plain = show(scene)
    applyLayers(scene, layers)
    mesh.onAfterRender = vi.fn()
    show(scene)
    expect(mesh.onAfterRender).toHaveBeenCalledTimes(2)
    for (const layer of layers) layer.strength = 0
    expectSame(show(scene), plain)
    expect(mesh.onAfterRender).toHaveBeenCalledTimes(3)
  })
})
