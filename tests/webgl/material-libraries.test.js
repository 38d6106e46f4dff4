import { InstancedMesh2 } from '@three.ez/instanced-mesh'
import { applyLayers, setLayers } from 'rennet/vanilla'
import * as THREE from 'three'
import { describe, expect, test } from 'vitest'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, sharedRenderer } from '../support/gl.js'
import { countLinks, cut, shadowScene, tint } from '../support/idioms.js'
import { expectAlike, expectDifferent } from '../support/pictures.js'

failOnConsoleMessages()

const renderer = sharedRenderer()
const square = () => new THREE.PlaneGeometry(0.5, 0.5)
const placesIn = (y) => [-0.4, 0.5].map((x) => new THREE.Vector3(x, y, 0))

const instancedRow = (material, y) =>
  new InstancedMesh2(square(), material, { renderer, capacity: 2 }).addInstances(2, (instance, index) =>
    instance.position.copy(placesIn(y)[index]),
  )

function stockRow(material, y) {
  const mesh = new THREE.InstancedMesh(square(), material, 2)
  placesIn(y).forEach((place, index) => mesh.setMatrixAt(index, new THREE.Matrix4().setPosition(place)))
  return mesh
}

/** Rows of two squares that share a material and cast shadows. */
function build(createRow, heights) {
  const material = new THREE.MeshBasicMaterial({ color: 'teal', side: THREE.DoubleSide })
  const rows = heights.map((y) => Object.assign(createRow(material, y), { castShadow: true }))
  const group = new THREE.Group().add(...rows)
  return { material, rows, group, scene: shadowScene(group) }
}

/** A layer on a material reaches the shadows with the second frame. */
const settled = (scene) => (draw(scene), draw(scene))

const onObject = ({ group }, layers) => applyLayers(group, layers)
const onMaterial = ({ material }, layers) => (setLayers(material, layers), () => setLayers(material, []))

// It wraps the material's hooks before each draw, and puts them back after it.
describe.each([
  ['without layers', () => () => {}, () => []],
  ['with a Dissolve on the object', onObject, () => [cut()]],
  ['with a Dissolve on the material', onMaterial, () => [cut()]],
  ['with a Rennet on the object', onObject, () => [tint()]],
  ['with a Rennet on the material', onMaterial, () => [tint()]],
])('InstancedMesh2 %s', (_, attach, layers) => {
  describe.each([
    ['alone', [0.5]],
    ['as two that share a material', [0.5, -0.4]],
  ])('%s', (_, heights) => {
    test("draws and casts what three's InstancedMesh does, also once the layer has gone", () => {
      const [stock, model] = [build(stockRow, heights), build(instancedRow, heights)]
      const plain = settled(stock.scene)
      expectDifferent(plain, draw(shadowScene()))
      attach(stock, layers())
      const undo = attach(model, layers())
      expectAlike(settled(model.scene), settled(stock.scene))
      undo()
      expectAlike(settled(model.scene), plain)
    })

    test('keeps its cache key, and links nothing, from frame to frame', () => {
      const model = build(instancedRow, heights)
      attach(model, layers())
      const keys = () => model.rows.map(({ material }) => material.customProgramCacheKey())
      settled(model.scene)
      const [before, links] = [keys(), countLinks(renderer)]
      for (let frame = 0; frame < 3; frame++) draw(model.scene)
      expect(keys()).toEqual(before)
      expect(links()).toBe(0)
    })
  })
})
