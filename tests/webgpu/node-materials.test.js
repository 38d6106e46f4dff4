import { applyLayers, getLayers, RennetLayer, setLayers } from 'rennet/vanilla/webgpu'
import { positionLocal, uv, vec3, vec4 } from 'three/tsl'
import * as THREE from 'three/webgpu'
import { describe, expect, test } from 'vitest'
import { samplerTexture } from '../support/art.js'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, litScene } from '../support/gl.js'
import { expectAlike, expectDifferent, expectSame } from '../support/pictures.js'
import { layerRows } from '../support/rows.js'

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

describe.each(layerRows)('$name layer', ({ Class, look, change }) => {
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
