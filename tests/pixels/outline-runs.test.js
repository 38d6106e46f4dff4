// WebGLRenderer draws the hulls of a run of opaque meshes together. That must never show.
import { applyLayers, OutlineLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { expect, test, vi } from 'vitest'
import { samplerTexture } from '../support/art.js'
import { failOnConsoleMessages } from '../support/console.js'
import { draw, litScene, perspectiveCamera, sharedRenderer } from '../support/gl.js'
import { expectSame } from '../support/pictures.js'
import { inkOf } from '../support/silhouette.js'

failOnConsoleMessages()

const { Mesh, MeshBasicMaterial, PlaneGeometry } = THREE
const shapes = [new THREE.BoxGeometry(0.4, 0.4, 0.4), new THREE.SphereGeometry(0.25), new THREE.ConeGeometry(0.25, 0.5)]
const bar = (options) => new Mesh(new PlaneGeometry(2, 0.2), new MeshBasicMaterial({ color: 'lime', ...options }))

/** Outlined meshes of several shapes that share a material. */
function crowd(count = 3) {
  const material = new THREE.MeshLambertMaterial({ color: 'blue' })
  const group = new THREE.Group()
  for (let index = 0; index < count; index++)
    group.add(new Mesh(shapes[index % 3], material).translateX(0.5 * ((index % 3) - 1)).rotateX(0.5))
  applyLayers(group, [new OutlineLayer({ color: 'red', width: 0.04 })])
  return litScene(group)
}

function addMirror(scene) {
  const target = new THREE.WebGLRenderTarget(64, 64)
  const mirror = new Mesh(new PlaneGeometry(0.6, 0.6), new MeshBasicMaterial({ map: target.texture })).translateY(0.7)
  mirror.onBeforeRender = (renderer) => {
    const before = renderer.getRenderTarget()
    mirror.visible = false
    renderer.setRenderTarget(target)
    renderer.render(scene, perspectiveCamera())
    renderer.setRenderTarget(before)
    mirror.visible = true
  }
  scene.add(mirror)
}

const company = {
  'nothing else': () => {},
  'a mesh without a line': (scene) => scene.add(bar()),
  'an overlay that ignores depth': (scene) => scene.add(bar({ depthTest: false }).translateZ(-1)),
  'a veil': (scene) => scene.add(bar({ transparent: true, opacity: 0.5 }).translateZ(0.5)),
  'a mesh that only writes depth': (scene) => scene.add(bar({ colorWrite: false }).translateZ(0.5)),
  'a mirror, which renders the scene within its draw': addMirror,
  'a material whose environment is filtered within its draw'(scene) {
    const envMap = Object.assign(samplerTexture(), { mapping: THREE.EquirectangularReflectionMapping })
    return () => scene.add(new Mesh(shapes[0], new THREE.MeshStandardMaterial({ envMap })).translateY(0.7))
  },
}

test.each(Object.keys(company))('lines are as if drawn one by one, beside %s', (name) => {
  const [together, apart] = [false, true].map((hasHooks) => {
    const scene = crowd()
    // A mesh with a hook is in no run.
    if (hasHooks) scene.traverse((child) => (child.onAfterRender = () => {}))
    const later = company[name](scene)
    draw(scene)
    if (typeof later === 'function') later()
    return draw(scene)
  })
  expect(inkOf(apart)).toBeGreaterThan(100)
  expectSame(together, apart)
})

test('more meshes take no more changes of program', () => {
  const useProgram = vi.spyOn(sharedRenderer().getContext(), 'useProgram')
  const [few, many] = [3, 30].map((count) => {
    const scene = crowd(count)
    draw(scene)
    useProgram.mockClear()
    draw(scene)
    return useProgram.mock.calls.length
  })
  useProgram.mockRestore()
  expect(many).toBe(few)
})
