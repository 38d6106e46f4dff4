import { applyLayers, DissolveLayer, setLayers, SwayLayer, TintLayer } from 'rennet/vanilla/webgpu'
import { outline } from 'three/addons/tsl/display/OutlineNode.js'
import { diffuseColor, mrt, normalView, output, uv, vec4, velocity } from 'three/tsl'
import * as THREE from 'three/webgpu'
import { describe, expect, test } from 'vitest'
import { startFrame } from '../../src/webgpu/internals.js'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, flatCamera, litScene, readTarget, sharedRenderer, SIZE } from '../support/gl.js'
import { cut, SLIDE, sliding, tile } from '../support/idioms.js'
import { expectAlike, expectBlank, expectDifferent, expectSame, pixelAt, silhouetteOf } from '../support/pictures.js'
import { drawFrame } from './support/renderer.js'

failOnConsoleMessages()

const renderer = sharedRenderer()
const camera = flatCamera()
const lambert = () => new THREE.MeshLambertNodeMaterial()

/** Returns a function that draws a frame, and gives one of its outputs. */
function outputOf(node, name = 'other') {
  const target = new THREE.RenderTarget(SIZE, SIZE, { count: 2, type: THREE.HalfFloatType })
  target.textures.forEach((texture, index) => (texture.name = ['output', name][index]))
  const outputs = mrt({ output, [name]: node })
  return (scene) => {
    renderer.setRenderTarget(target)
    renderer.setMRT(outputs)
    drawFrame(renderer, scene, camera)
    renderer.setMRT(null)
    renderer.setRenderTarget(null)
    return readTarget(renderer, { width: SIZE, height: SIZE, texture: target.textures[1] })
  }
}

describe('velocity', () => {
  const frame = outputOf(velocity, 'velocity')
  const speedAt = (scene) => pixelAt(frame(scene), 44, 32)[0]

  test('of a swaying mesh is that of a mesh that is moved as far', () => {
    const [swaying, moved, layer] = [tile(lambert()), tile(lambert()), new SwayLayer(sliding)]
    applyLayers(swaying, [layer])
    const scene = litScene(swaying)
    const phases = [Math.PI / 2, Math.PI / 2, 0.6, 1, 1]
    const speeds = phases.map((time) => (layer.setValues({ time }), speedAt(scene)))
    scene.remove(swaying).add(moved)
    const expected = phases.map((time) => (moved.position.setX(SLIDE * Math.sin(time)), speedAt(scene)))
    expect(Math.abs(expected[2])).toBeGreaterThan(0.1)
    expect(speeds.slice(1)).toEqual(expected.slice(1).map((speed) => expect.closeTo(speed, 3)))
  })

  test('of instances that lean but stand still is zero', () => {
    const mesh = new THREE.InstancedMesh(new THREE.PlaneGeometry(0.8, 0.8, 1, 4), lambert(), 1)
    mesh.setMatrixAt(0, new THREE.Matrix4().setPosition(0.2, 0, 0))
    applyLayers(mesh, [new SwayLayer({ ...sliding, mode: 'bend', root: undefined })])
    const scene = litScene(mesh)
    expect(pixelAt(draw(scene), 44, 32)[3]).toBe(1)
    frame(scene)
    frame(scene)
    expect(speedAt(scene)).toBeCloseTo(0, 4)
  })
})

test('the normal and albedo outputs have the layered shape, normal and colour', () => {
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(1, 1.4, 1, 8), lambert())
  const bend = new SwayLayer({ ...sliding, mode: 'bend', root: undefined, direction: [0, 0, 1] })
  applyLayers(mesh, [bend, cut({ progress: 0.3 }), new TintLayer({ color: [0.25, 0.5, 0.75] })])
  const scene = litScene(mesh)
  const [normals, albedo] = [vec4(normalView, 1), diffuseColor].map((node) => outputOf(node)(scene))
  const seen = draw(scene)
  const colorOf = ({ data, ...size }) => ({
    ...size,
    data: data.map((value, index) => (index % 4 < 3 ? Math.abs(value) : 0)),
  })
  for (const picture of [normals, albedo]) expectAlike(silhouetteOf(colorOf(picture)), silhouetteOf(seen))
  expect(Math.min(...normals.data.filter((_, index) => index % 4 === 1))).toBeLessThan(-0.3)
  expect(albedo.data.filter((value, index) => index % 4 === 2 && Math.abs(value - 0.75) < 0.01).length).toBeGreaterThan(
    200,
  )
})

test("three's outline node draws round what is left", () => {
  function outlined(mesh) {
    const node = outline(litScene(mesh), camera, { selectedObjects: [mesh] })
    const pipeline = new THREE.RenderPipeline(renderer, vec4(node.visibleEdge.xxx, 1))
    const target = new THREE.RenderTarget(SIZE, SIZE, { type: THREE.FloatType })
    startFrame(renderer)
    renderer.setRenderTarget(target)
    pipeline.render()
    renderer.setRenderTarget(null)
    return readTarget(renderer, target)
  }
  const moved = outlined(tile(lambert(), SLIDE))
  expectAlike(outlined(tile(setLayers(lambert(), [new SwayLayer(sliding)]))), moved)
  const gone = outlined(tile(setLayers(lambert(), [new DissolveLayer({ progress: 1 })])))
  expectSame(gone, outlined(tile(lambert(), 9)))
  expectDifferent(gone, moved)
})

describe.each([
  ['a bare node material', THREE.NodeMaterial],
  ['a standard node material', THREE.MeshStandardNodeMaterial],
])('the fragmentNode of %s', (_, Class) => {
  const create = () => Object.assign(new Class(), { fragmentNode: vec4(uv(), 0.5, 1) })

  test('moves and goes with the object above it, and keeps its colour', () => {
    const [group, dissolve] = [new THREE.Group().add(tile(create()), tile(lambert(), 9)), cut({ progress: 0 })]
    applyLayers(group, [new SwayLayer(sliding), dissolve, new TintLayer({ color: 'red' })])
    expectAlike(draw(group), draw(tile(create(), SLIDE)))
    dissolve.progress = 1
    expectBlank(draw(group))
  })

  test('takes a colour layer that is put on it', () => {
    const mesh = tile(setLayers(create(), [new TintLayer({ color: [0.2, 0.4, 0.6] })]))
    expect(pixelAt(draw(mesh), 32, 32)).toEqual([0.2, 0.4, 0.6, 1].map((value) => expect.closeTo(value, 2)))
  })
})
