// This file's name makes it the first on its page, so that no other test's layers are on.
import { applyLayers } from 'rennet/vanilla'
import * as THREE from 'three'
import { expect, test } from 'vitest'
import { failOnConsoleMessages, takeMessages } from '../support/console.js'
import { draw, litScene, sharedRenderer } from '../support/gl.js'
import { cut, tile } from '../support/idioms.js'
import { builtInRows, outdoorRows, rowOfEachKind } from '../support/rows.js'

failOnConsoleMessages()

test('every hook comes off with the last layer', () => {
  const renderer = sharedRenderer()
  const classes = ['Object3D', 'Scene', 'Mesh', 'BatchedMesh', 'Material', 'Frustum', 'Raycaster', 'WebGLRenderer']
  const hosts = [...classes.map((name) => THREE[name].prototype), renderer, Object.getPrototypeOf(renderer)]
  const methods = () =>
    hosts.flatMap((host) =>
      Object.values(Object.getOwnPropertyDescriptors(host))
        .flatMap(({ value, get }) => [value, get])
        .filter((each) => typeof each === 'function'),
    )
  const scene = litScene(tile(new THREE.MeshBasicMaterial()))
  draw(scene)
  const [before, { intersectObject }] = [methods(), THREE.Raycaster.prototype]
  const layersOf = (rows) => rows.map(({ Class }) => new Class())
  // A shader that held every layer would take seconds to compile.
  const undos = [
    applyLayers(scene, [cut({ clickThrough: true }), ...layersOf(rowOfEachKind)]),
    applyLayers(scene.children[0], layersOf([...builtInRows, ...outdoorRows])),
  ]
  draw(scene)
  takeMessages()
  expect(methods()).not.toEqual(before)
  expect(THREE.Raycaster.prototype.intersectObject).toBe(intersectObject)
  undos.forEach((undo) => undo())
  expect(methods()).toEqual(before)
})
