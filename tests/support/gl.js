import * as THREE from 'three'
import { drawFrame, newRenderer, readTarget } from './renderer.js'

export { onNodes, programIdsOf, readCanvas, readTarget } from './renderer.js'

export const SIZE = 64

export function createRenderer(options) {
  const renderer = newRenderer({ alpha: true, ...options })
  renderer.setSize(SIZE, SIZE)
  renderer.shadowMap.enabled = true
  renderer.localClippingEnabled = true
  return renderer
}

let shared
/** One for all the tests of a file. */
export const sharedRenderer = () => (shared ??= createRenderer())
export const forgetSharedRenderer = () => void (shared = undefined)

/** Sees x and y from -1 to 1. */
export function flatCamera() {
  const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, 0.1, 100)
  camera.position.z = 5
  return camera
}

export function perspectiveCamera() {
  const camera = new THREE.PerspectiveCamera(30, 1, 0.1, 100)
  camera.position.z = 4.5
  return camera
}

export function litScene(...objects) {
  const sun = new THREE.DirectionalLight('white', 1.5)
  sun.position.set(1, 2, 3)
  return new THREE.Scene().add(sun, new THREE.AmbientLight('white', 1.5), ...objects)
}

/** Draws into floats: linear light, neither clamped nor tone mapped. */
export function draw(scene, { camera = flatCamera(), renderer = sharedRenderer(), size = SIZE, samples = 0 } = {}) {
  const [width, height] = Array.isArray(size) ? size : [size, size]
  // WebGPU can't multisample full floats.
  const type = samples && renderer.backend?.isWebGPUBackend ? THREE.HalfFloatType : THREE.FloatType
  const target = new THREE.WebGLRenderTarget(width, height, { type, samples })
  renderer.setRenderTarget(target)
  drawFrame(renderer, scene, camera)
  const picture = readTarget(renderer, target)
  renderer.setRenderTarget(null)
  target.dispose()
  return picture
}

/** Fills the flat camera's frame. */
export const quad = (material) => new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material)
