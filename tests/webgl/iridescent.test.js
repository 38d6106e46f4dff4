import fc from 'fast-check'
import { IridescentLayer, iridescentPresets, setLayers } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { swatches } from '../support/art.js'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { draw, litScene, perspectiveCamera, quad, sharedRenderer } from '../support/gl.js'
import {
  changedShare,
  expectAlike,
  expectDifferent,
  expectSame,
  mean,
  meanDifference,
  pixelAt,
  pixelsOf,
  toSrgb,
} from '../support/pictures.js'
import { runs } from '../support/random.js'

failOnConsoleMessages()

const skin = (props, Material = THREE.MeshStandardMaterial) => setLayers(new Material(), [new IridescentLayer(props)])
const ball = (material, geometry = new THREE.SphereGeometry(0.95, 64, 32)) => new THREE.Mesh(geometry, material)
const hundredths = (min, max) => fc.noBias(fc.integer({ min: min * 100, max: max * 100 })).map((value) => value / 100)
const hexes = (count) => fc.array(fc.noBias(fc.integer({ min: 0, max: 0xffffff })), count)

/** The published formula, in sRGB. */
function formula({ normal, texel, toEye, colors, time }) {
  const f = THREE.MathUtils.clamp(
    1 - normal.toArray().reduce((sum, n, axis) => sum + n * texel[axis] * toEye.getComponent(axis), 0),
    0,
    1,
  )
  const along = THREE.MathUtils.euclideanModulo(f * 2 - time, 1) * colors.length
  const [from, t] = [Math.floor(along), along % 1]
  const eased = t * t * (3 - 2 * t)
  const channel = (stop, shift) => ((colors[stop % colors.length] >> shift) & 255) / 255
  return [16, 8, 0].map((shift) => channel(from, shift) * (1 - eased) + channel(from + 1, shift) * eased)
}

test.each(['MeshStandardMaterial', 'MeshBasicMaterial'])('original matches the formula on a lit %s', (kind) => {
  const layer = new IridescentLayer(iridescentPresets.original)
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(40, 40), setLayers(new THREE[kind](), [layer]))
  const scene = litScene(mesh)
  const camera = perspectiveCamera()
  camera.position.set(1, 2, 4)
  camera.lookAt(0, 0, 0)
  const inputs = fc.record({
    colors: hexes({ minLength: 5, maxLength: 5 }),
    time: hundredths(0, 5),
    texel: fc.tuple(hundredths(0, 1), hundredths(0, 1), hundredths(0.5, 1)),
    turn: fc.tuple(hundredths(-0.9, 0.3), hundredths(-0.5, 0.8)),
  })
  const check = ({ colors, time, texel, turn }) => {
    layer.setValues({ colors, time, scaleMap: swatches([texel]) })
    mesh.rotation.set(...turn, 0)
    const picture = draw(scene, { camera, size: 128 })
    const normal = new THREE.Vector3(0, 0, 1).applyEuler(mesh.rotation)
    for (let index = 0; index < 128 * 128; index += 97) {
      const pixel = pixelAt(picture, index, 0)
      const onRay = new THREE.Vector3(((index % 128) + 0.5) / 64 - 1, ((index >> 7) + 0.5) / 64 - 1, 0).unproject(
        camera,
      )
      const expected = formula({ normal, texel, toEye: camera.position.clone().sub(onRay).normalize(), colors, time })
      expect(Math.max(...expected.map((value, channel) => Math.abs(value - toSrgb(pixel[channel]))))).toBeLessThan(
        2 / 255,
      )
    }
  }
  fc.assert(fc.property(inputs, check), { seed: 4, numRuns: runs(25) })
})

test('the loop visits every colour without a seam at any length, in one program', () => {
  // A ramp in the normal map takes a flat sheet through the loop one and a half times.
  const scaleMap = swatches(Array.from({ length: 1024 }, (_, x) => [x / 1023, 0.5, 1]))
  const layer = new IridescentLayer({ scaleMap, projection: 'uv', scaleSize: 1, relief: 2.5, rim: 0, glow: 1 })
  const mesh = quad(setLayers(new THREE.MeshBasicMaterial(), [layer]))
  const row = () => pixelsOf(draw(mesh, { size: [1024, 1] })).map(([r]) => toSrgb(r))
  row()
  const programs = sharedRenderer().info.programs.map(({ id }) => id)
  for (let count = 2; count <= 16; count++) {
    const reds = Array.from({ length: count }, (_, index) => Math.round((255 * index) / (count - 1)))
    layer.colors = reds.map((red) => red << 16)
    const values = row()
    // Smoothstep's steepest slope is 1.5.
    expect(Math.max(...values.slice(1).map((value, x) => Math.abs(value - values[x])))).toBeLessThan(
      (1.6 * 1.5 * count) / 1024,
    )
    for (const red of reds)
      expect(Math.min(...values.map((value) => Math.abs(value - red / 255)))).toBeLessThan(1 / 255)
  }
  expect(sharedRenderer().info.programs.map(({ id }) => id)).toEqual(programs)

  const last = row()
  layer.colors = Array(17).fill('red')
  expect(row()).toEqual(last)
  expect(takeMessages()).toEqual([expect.stringContaining('2 to 16 colours')])
})

test.each([
  ['tilt', expectAlike],
  ['perturb', expectAlike],
  ['multiply', expectDifferent],
])('when model and camera turn together, %s', (normalMode, expectation) => {
  const camera = perspectiveCamera()
  const rig = new THREE.Group().add(ball(skin({ normalMode })), camera)
  const before = draw(rig, { camera })
  expect(mean(pixelsOf(before).map(([r, g, b]) => r + g + b)), 'light without lights').toBeGreaterThan(0.1)
  rig.rotation.set(0.7, 1.6, 0.3)
  expectation(draw(rig, { camera }), before)
})

test("'perturb' turns the normal as three's own normal mapping does", () => {
  const bumps = swatches([
    [0.75, 0.35, 0.9],
    [0.3, 0.7, 0.9],
  ])
  const props = { view: 'mask', projection: 'uv', scaleSize: 1, normalMode: 'perturb' }
  const stock = Object.assign(skin({ ...props, relief: 0 }), { normalMap: bumps })
  const [ours, threes] = [skin({ ...props, scaleMap: bumps }), stock].map((material) =>
    draw(quad(material).rotateY(0.6).rotateX(0.4)),
  )
  expect(changedShare(ours, threes)).toBeLessThan(0.03)
})

describe('triplanar scales', () => {
  test('have no seam on a sphere', () => {
    // With a smooth map, any jump between neighbours is a seam. The sphere's UV seam and a corner of the projections face the eye.
    const wave = (step) => 0.5 + 0.4 * Math.sin((step * Math.PI) / 128)
    const scaleMap = swatches(
      Array.from({ length: 65536 }, (_, index) => [wave(index % 256), wave(index >> 8), 1]),
      256,
    )
    const largestStep = (projection) => {
      const mesh = ball(skin({ scaleMap, projection, scaleSize: 2.3, bands: 0, relief: 0.6, phase: 0.5, view: 'mask' }))
      mesh.rotation.set(0.5, 1.2, 0)
      const picture = draw(mesh, { size: 512 })
      let largest = 0
      for (let y = 110; y < 400; y++)
        for (let x = 110; x < 400; x++)
          largest = Math.max(largest, Math.abs(pixelAt(picture, x, y)[0] - pixelAt(picture, x + 1, y)[0]))
      return largest
    }
    expect(largestStep('triplanar')).toBeLessThan(0.04)
    expect(largestStep('uv')).toBeGreaterThan(0.06)
  })

  test('need no UVs, and take over where there are none', () => {
    const bare = new THREE.SphereGeometry(0.95, 64, 32).deleteAttribute('uv')
    const expected = draw(ball(skin()))
    expectDifferent(draw(ball(skin({ relief: 0 }))), expected)
    expectSame(draw(ball(skin(), bare)), expected)
    expectSame(draw(ball(skin({ projection: 'uv' }), bare)), expected)
  })

  test('stick to a skinned mesh', () => {
    const geometry = new THREE.SphereGeometry(0.7, 64, 32)
    const { count } = geometry.attributes.position
    geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(count * 4, 4))
    geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(Array(count).fill([1, 0, 0, 0]).flat(), 4))
    const bone = new THREE.Bone()
    const skinned = new THREE.SkinnedMesh(geometry, skin()).add(bone)
    skinned.bind(new THREE.Skeleton([bone]))
    const pose = (object) => object.translateX(0.2).rotateY(1).rotateZ(0.5)
    pose(bone)
    expectAlike(draw(skinned), draw(pose(ball(skin(), geometry))))
  })

  test("don't shimmer at a distance", () => {
    // A scale is a tenth of a pixel wide, and the ball moves by a fraction of one.
    const flicker = (props) => {
      const mesh = ball(skin({ scaleSize: 0.012, ...props }))
      return meanDifference(draw(mesh), draw(mesh.rotateY(0.004)))
    }
    const unfiltered = swatches(
      [
        [0, 0, 1],
        [1, 1, 1],
        [1, 0, 1],
        [0, 1, 1],
      ],
      2,
    )
    expect(flicker({})).toBeLessThan(flicker({ scaleMap: unfiltered }) / 20)
  })
})

test("the map beneath is still read for the material's hook", () => {
  function onBeforeCompile(shader) {
    const chunk = '#include <dithering_fragment>'
    shader.fragmentShader = shader.fragmentShader.replace(chunk, 'gl_FragColor = sampledDiffuseColor;')
  }
  const material = new THREE.MeshStandardMaterial({ map: swatches([[1, 0, 0]]), onBeforeCompile })
  expect(pixelAt(draw(litScene(ball(setLayers(material, [new IridescentLayer()])))), 32, 32)).toEqual([1, 0, 0, 1])
})
