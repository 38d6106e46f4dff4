import fc from 'fast-check'
import {
  applyLayers,
  attachShadows,
  DissolveLayer,
  RecolorLayer,
  RennetLayer,
  setLayers,
  SwayLayer,
  swayPresets,
} from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { samplerTexture } from '../support/art.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { createRenderer, draw, flatCamera, litScene, sharedRenderer } from '../support/gl.js'
import { changedShare, expectAlike, expectDifferent, expectSame, mean, pixelAt, shareOf } from '../support/pictures.js'
import { runs } from '../support/random.js'

failOnConsoleMessages()

const SIZE = 400
/** An even swing, at its furthest. */
const leaning = { gust: 0, flutter: 0, wavelength: 0, time: Math.PI / 2 }
const swaying = (props, Material = THREE.MeshBasicMaterial) =>
  setLayers(new Material({ side: THREE.DoubleSide }), [new SwayLayer({ ...leaning, ...props })])
const blade = (width = 0.03, height = 1) => new THREE.PlaneGeometry(width, height, 1, 32).translate(0, height / 2, 0)
const planted = (mesh) => mesh.translateY(-0.5)

/** The middles of 16 bands up a blade, in world units, found by painting each band its own red. */
function spine(props, prepare = (geometry, material) => planted(new THREE.Mesh(geometry, material))) {
  const geometry = blade()
  const reds = Array.from(geometry.attributes.uv.array).filter((_, index) => index % 2)
  geometry.setAttribute(
    'color',
    new THREE.Float32BufferAttribute(
      reds.flatMap((red) => [red, 0, 0]),
      3,
    ),
  )
  const picture = draw(prepare(geometry, Object.assign(swaying(props), { vertexColors: true })), { size: SIZE })
  const bands = Array.from({ length: 16 }, () => [])
  for (let index = 0; index < SIZE * SIZE; index++) {
    if (!picture.data[index * 4 + 3]) continue
    const band = Math.min(Math.floor(picture.data[index * 4] * 16), 15)
    bands[band].push([(index % SIZE) + 0.5, Math.floor(index / SIZE) + 0.5].map((pixel) => (2 * pixel) / SIZE - 1))
  }
  return bands.map((points) => new THREE.Vector2(mean(points.map(([x]) => x)), mean(points.map(([, y]) => y))))
}

const lengthOf = (points) => points.slice(1).reduce((sum, point, index) => sum + point.distanceTo(points[index]), 0)

test('original moves the vertices above the origin along local x by 0.39 sin(time), at half speed', () => {
  const check = (seconds, turn) => {
    const layer = new SwayLayer(swayPresets.original)
    layer.update(seconds)
    const sheet = () => new THREE.PlaneGeometry(0.8, 1, 2, 5).translate(0, 0.05, 0)
    const moved = sheet()
    const { position } = moved.attributes
    for (let index = 0; index < position.count; index++) {
      if (position.getY(index) > 0) position.setX(index, position.getX(index) + 0.39 * Math.sin(0.5 * seconds))
    }
    const picture = (geometry, layers) =>
      draw(new THREE.Mesh(geometry, setLayers(new THREE.MeshBasicMaterial(), layers)).rotateZ(turn), { size: 128 })
    expect(changedShare(picture(sheet(), [layer]), picture(moved, []))).toBeLessThan(0.0005)
  }
  fc.assert(fc.property(fc.noBias(fc.integer({ min: 0, max: 100 })), fc.integer({ min: 0, max: 6 }), check), {
    seed: 6,
    numRuns: runs(15),
  })
})

describe('a bending blade', () => {
  test.each([
    [0.2, 2],
    [0.45, 2],
    [0.6, 1],
    [0.3, 3.5],
    [5, 2],
  ])('keeps its root and its length at amplitude %d and stiffness %d', (amplitude, stiffness) => {
    const [rest, bent] = [spine({ amplitude: 0 }), spine({ amplitude, stiffness })]
    expect(bent[0].distanceTo(rest[0])).toBeLessThan(stiffness === 1 ? 0.025 : 0.005)
    expect(Math.abs(lengthOf(bent) / lengthOf(rest) - 1)).toBeLessThan(0.02)
    const tip = 1.5 * bent[15].x - 0.5 * bent[14].x
    if (amplitude < 1) expect(Math.abs(tip / amplitude - 1)).toBeLessThan(0.06)
  })

  test('leans the same way in the world, however its instance is turned and scaled', () => {
    const expected = spine({ amplitude: 0.3 })
    const instanced = spine({ amplitude: 0.3 }, (geometry, material) => {
      const mesh = new THREE.InstancedMesh(geometry.scale(0.5, 0.25, 1), material, 1).rotateY(-0.4)
      mesh.setMatrixAt(
        0,
        new THREE.Matrix4()
          .makeRotationY(3.9)
          .scale(new THREE.Vector3(2, 4, 3))
          .setPosition(0, -0.5, 0),
      )
      return mesh
    })
    instanced.forEach((point, index) => expect(point.distanceTo(expected[index])).toBeLessThan(0.01))
  })

  test('is lit as its bent shape is', () => {
    const picture = (flatShading, amplitude = 0.5) => {
      const material = Object.assign(swaying({ amplitude, direction: [0, 0, -1] }, THREE.MeshLambertMaterial), {
        flatShading,
      })
      return draw(litScene(planted(new THREE.Mesh(blade(1), material))))
    }
    // Flat shading takes its normals from the moved vertices.
    expectAlike(picture(false), picture(true))
    expect(Math.abs(pixelAt(picture(false), 32, 36)[0] - pixelAt(picture(false, 0), 32, 36)[0])).toBeGreaterThan(0.04)
  })

  test('gives way to a pusher or a ref, only nearby', () => {
    const ball = new THREE.Object3D().translateX(0.2).translateY(-0.3)
    const tip = (pushers, pushRadius) => spine({ amplitude: 0, pushers, pushRadius })[15].x
    expect(tip([ball], 1)).toBeLessThan(-0.4)
    expect(tip([{ current: null }, { current: ball }], 1)).toBe(tip([ball], 1))
    expect(tip([ball], 0.15)).toBeCloseTo(0, 2)
    expect(tip(Array(9).fill(ball), 1)).toBeCloseTo(0, 2)
    expect(takeMessages()).toEqual([expect.stringContaining('up to 8 objects')])
  })

  test('is not culled while its tip is in view', () => {
    const mesh = planted(new THREE.Mesh(blade(0.2), swaying({ mode: 'shear', amplitude: 1 }))).translateX(-1.8)
    const undo = attachShadows(mesh)
    expect(shareOf(draw(mesh), ([r]) => r > 0)).toBeGreaterThan(0.01)
    undo()
    expect(mesh.frustumCulled).toBe(true)
  })
})

test("an object's parts bend as the one shape that they make", () => {
  const props = { amplitude: 0.4, gust: 0.6, flutter: 1, wavelength: 3, time: 1 }
  const trunk = new THREE.Mesh(blade(0.3, 0.6))
  // As in a glTF, the part has its own origin, axes and units.
  const crown = new THREE.Mesh(
    blade(0.3, 0.6)
      .rotateZ(-Math.PI / 2)
      .scale(10, 10, 10),
  )
    .translateY(0.6)
    .rotateZ(Math.PI / 2)
  crown.scale.setScalar(0.1)
  const tree = planted(new THREE.Group().add(trunk, crown))
  const straight = draw(tree, { size: 128 })
  applyLayers(tree, [new SwayLayer(props)])
  expectDifferent(draw(tree, { size: 128 }), straight)
  expectAlike(draw(tree, { size: 128 }), draw(planted(new THREE.Mesh(blade(0.3, 1.2), swaying(props))), { size: 128 }))
})

test('meshes that share a material each bend over their own height', () => {
  const field = (materialFor) =>
    new THREE.Scene().add(
      ...[0.5, 1.2].map((height, index) =>
        planted(new THREE.Mesh(blade(0.1, height), materialFor())).translateX(index - 0.7),
      ),
    )
  const shared = swaying({ amplitude: 0.25 })
  expectSame(draw(field(() => shared)), draw(field(() => swaying({ amplitude: 0.25 }))))
})

test('the wave reaches plants half a wavelength apart in opposite phase', () => {
  const tipAt = (x) =>
    spine({ amplitude: 0.2, wavelength: 1 }, (geometry, material) =>
      planted(new THREE.Mesh(geometry, material)).translateX(x),
    )[15].x - x
  expect(tipAt(0)).toBeGreaterThan(0.15)
  expect(tipAt(0.5)).toBeCloseTo(-tipAt(0), 2)
})

test('a frame makes the same GL calls, and reads no instance, for 10 blades as for 5,000', () => {
  const renderer = createRenderer()
  const gl = renderer.getContext()
  let calls = 0
  for (const name in gl) {
    const method = gl[name]
    if (typeof method === 'function') gl[name] = (...args) => (calls++, method.apply(gl, args))
  }
  const work = (count) => {
    const layer = new SwayLayer()
    const mesh = new THREE.InstancedMesh(new THREE.PlaneGeometry(0.01, 0.1), new THREE.MeshBasicMaterial(), count)
    applyLayers(mesh, [layer])
    for (let frame = 0; frame < 2; frame++) renderer.render(mesh, flatCamera())
    mesh.getMatrixAt = () => expect.unreachable()
    calls = 0
    layer.update(0.1)
    renderer.render(mesh, flatCamera())
    return calls
  }
  expect(work(5000)).toBe(work(10))
  renderer.dispose()
})

test('Sway, Dissolve, Recolor and Rennet stack into one program and one draw, in which each shows', () => {
  const layers = [new RecolorLayer(), new RennetLayer(), new DissolveLayer({ progress: 0.3 }), new SwayLayer(leaning)]
  const scene = litScene(
    planted(new THREE.Mesh(blade(1.2), setLayers(new THREE.MeshStandardMaterial({ map: samplerTexture() }), layers))),
  )
  const { info } = sharedRenderer()
  const before = info.programs.length
  const all = draw(scene)
  for (const layer of layers) {
    layer.strength = 0
    expectDifferent(draw(scene), all)
    layer.strength = 1
  }
  expect([info.programs.length - before, info.render.calls]).toEqual([1, 1])
})
