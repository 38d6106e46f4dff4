import * as THREE from 'three'
import { createRandom } from '../../src/techniques/lib/random.js'
import { createArt } from '../compat/art.js'

/** Every clock stands here. */
export const TIME = 1.3
export const map = createArt()

export const camera = new THREE.PerspectiveCamera(30, 1, 0.1, 100)
camera.position.z = 3

export function lit(mesh) {
  const sun = new THREE.DirectionalLight('white', 1.5)
  sun.position.set(1, 2, 3)
  return new THREE.Scene().add(sun, new THREE.AmbientLight('white', 1.2), mesh)
}

/** Its cost is in its pixels: it fills nearly all of the frame. */
export const ball = (material) => lit(new THREE.Mesh(new THREE.SphereGeometry(1, 32, 24), material))

/** Its cost is in its vertices: 2,000 thin blades of 14 each. */
export function meadow(material) {
  const blades = new THREE.InstancedMesh(new THREE.PlaneGeometry(0.01, 0.5, 1, 6).translate(0, 0.25, 0), material, 2000)
  const random = createRandom(1)
  const blade = new THREE.Object3D()
  for (let index = 0; index < blades.count; index++) {
    blade.position.set(12 * random() - 6, 12 * random() - 6, -18 - 4 * random())
    blade.rotation.y = random() - 0.5
    blade.scale.setScalar(0.7 + 0.6 * random())
    blade.updateMatrix()
    blades.setMatrixAt(index, blade.matrix)
  }
  return lit(blades)
}
