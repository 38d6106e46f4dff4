import { applyLayers, DissolveLayer, getLayers, IridescentLayer, RennetLayer, setLayers } from 'rennet/vanilla/webgpu'
import { emissive, mrt, output, positionLocal, uv, vec3, vec4 } from 'three/tsl'
import * as THREE from 'three/webgpu'
import { describe, expect, test } from 'vitest'
import { samplerTexture } from '../support/art.js'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, flatCamera, litScene, readTarget, sharedRenderer, SIZE } from '../support/gl.js'
import { expectAlike, expectDifferent, expectSame } from '../support/pictures.js'
import { drawFrame } from '../support/renderer.js'
import { rowOfEachKind } from '../support/rows.js'

failOnConsoleMessages()

const map = samplerTexture()
const meshOf = (material) =>
  Object.assign(new THREE.Mesh(new THREE.PlaneGeometry(1.4, 1.4, 4, 8), material), { castShadow: true })
const lambert = (options) => new THREE.MeshLambertNodeMaterial({ map, side: THREE.DoubleSide, ...options })

/** The mesh in front of a wall that takes its shadow. */
function drawShadowed(mesh) {
  const wall = Object.assign(new THREE.Mesh(new THREE.PlaneGeometry(2, 2), lambert({ map: null })), {
    receiveShadow: true,
  })
  const scene = litScene(mesh, wall.translateZ(-1))
  scene.children[0].castShadow = true
  Object.assign(scene.children[0].shadow.camera, { left: -2, right: 2, top: 2, bottom: -2 })
  return draw(scene)
}

describe.each(rowOfEachKind)('$name layer', ({ Class, look, change }) => {
  test("keeps a node material's own nodes, in its shadow too", () => {
    const classic = new THREE.MeshLambertMaterial({ map, side: THREE.DoubleSide })
    const moved = drawShadowed(meshOf(setLayers(classic, [new Class(look)])).translateX(0.25))
    const positionNode = positionLocal.add(vec3(0.25, 0, 0))
    expectAlike(drawShadowed(meshOf(setLayers(lambert({ positionNode }), [new Class(look)]))), moved)

    const own = () => lambert({ colorNode: vec4(uv(), 0.5, 1), maskNode: uv().x.lessThan(0.6) })
    expectSame(
      drawShadowed(meshOf(setLayers(own(), [new Class({ ...look, strength: 0 })]))),
      drawShadowed(meshOf(own())),
    )
  })

  test('survives clone() of a node material, and leaves the clone clean', () => {
    const material = setLayers(lambert(), [new Class(look)])
    const first = drawShadowed(meshOf(material))
    const clone = material.clone()
    expectSame(drawShadowed(meshOf(clone)), first)
    getLayers(clone)[0].setValues(change)
    expectDifferent(drawShadowed(meshOf(clone)), first)
    expect({ ...setLayers(clone, []), uuid: 0, version: 0, _listeners: 0 }).toEqual({
      ...lambert(),
      uuid: 0,
      version: 0,
      _listeners: 0,
    })
  })
})

test('under one object, materials of one class keep their own features', () => {
  const materials = () =>
    [{ map }, { color: 'gray' }, { map, alphaMap: map, alphaTest: 0.3 }].map(
      (options) => new THREE.MeshLambertMaterial(options),
    )
  const row = (list) =>
    litScene(
      ...list.map((material, index) =>
        meshOf(material)
          .translateX(0.5 * index - 0.5)
          .translateZ(index),
      ),
    )
  const layer = new RennetLayer({ center: '#888', minDist: 0.2 })
  const scene = row(materials())
  applyLayers(scene, [layer])
  expectSame(draw(scene), draw(row(materials().map((material) => setLayers(material, [layer])))))
})

/** What selective bloom reads. */
function drawEmissive(scene) {
  const renderer = sharedRenderer()
  const target = new THREE.RenderTarget(SIZE, SIZE, { type: THREE.HalfFloatType, count: 2 })
  target.textures.forEach((texture, index) => (texture.name = ['output', 'emissive'][index]))
  renderer.setRenderTarget(target)
  renderer.setMRT(mrt({ output, emissive }))
  drawFrame(renderer, scene, flatCamera())
  const pictures = target.textures.map((texture) => readTarget(renderer, { width: SIZE, height: SIZE, texture }))
  renderer.setMRT(null)
  renderer.setRenderTarget(null)
  target.dispose()
  return pictures
}

test.each([
  ['Rennet', new RennetLayer({ center: '#888', minDist: 0.3, glow: 1 })],
  ['Dissolve', new DissolveLayer({ progress: 0.3, edgeWidth: 0.3, glow: 1 })],
  ['Iridescent', new IridescentLayer({ glow: 0.6 })],
])("%s's glow joins the material's own in the emissive output", (_, layer) => {
  const mesh = meshOf(setLayers(lambert({ emissive: '#204000' }), [layer]))
  const onBlack = (scene) => Object.assign(scene, { background: new THREE.Color('black') })
  const lit = draw(onBlack(litScene(mesh)))
  const [color, emitted] = drawEmissive(onBlack(litScene(mesh)))
  expectSame(color, lit)
  // In the dark, all that shows is emitted.
  expectSame(emitted, draw(onBlack(new THREE.Scene().add(mesh))))
  expectDifferent(emitted, lit)
})
