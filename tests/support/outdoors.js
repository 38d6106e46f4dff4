import { applyLayers } from 'rennet/vanilla'
import * as THREE from 'three'
import { pixelAt } from './pictures.js'

export const under = (object, ...layers) => (applyLayers(object, layers), object)
export const sceneOf = (...objects) => new THREE.Scene().add(...objects)
export const unlit = (color, options) => new THREE.MeshBasicMaterial({ color, ...options })

export function meshAt(geometry, material, ...position) {
  const mesh = new THREE.Mesh(geometry, material)
  mesh.position.set(...position)
  return mesh
}

export const ground = (material, y = 0, size = 40, segments = 1) =>
  meshAt(new THREE.PlaneGeometry(size, size, segments, segments).rotateX(-Math.PI / 2), material, 0, y, 0)

/** Looks at the origin, and sees `half` each way there. Its angles are in degrees. */
export function orbiting(elevation, azimuth = 0, { half = 2, isFlat = false } = {}) {
  const { degToRad, radToDeg } = THREE.MathUtils
  const distance = 5 * half
  const camera = isFlat
    ? new THREE.OrthographicCamera(-half, half, half, -half, 0.1, 500)
    : new THREE.PerspectiveCamera(2 * radToDeg(Math.atan(0.2)), 1, 0.1, 500)
  camera.position.setFromSphericalCoords(distance, degToRad(90 - elevation), degToRad(azimuth))
  camera.lookAt(0, 0, 0)
  camera.updateMatrixWorld()
  return camera
}

/** The pixel that shows a point of the world. */
export function pixelOver(picture, camera, ...point) {
  const { x, y } = new THREE.Vector3(...point).project(camera)
  return pixelAt(picture, Math.floor(((x + 1) / 2) * picture.width), Math.floor(((y + 1) / 2) * picture.height))
}
