// For tests that run users' own code with and without a layer, and expect the same of both.
import { DissolveLayer, RennetLayer } from 'rennet/vanilla'
import * as THREE from 'three'
import { onTestFinished, vi } from 'vitest'
import { litScene } from './gl.js'
import { newRenderer } from './renderer.js'

export const cut = (props) => new DissolveLayer({ progress: 0.5, cells: 4, time: 0, ...props })

/** Turns any colour red. */
export const tint = (props) =>
  new RennetLayer({ center: 'black', minDist: 2, scale: 0.1, mixy: 1, colFlip: -1, top: 'red', ...props })

/** A square that fills a quarter of the flat camera's frame if `x` and `y` are ±0.5. */
export function tile(material, x = 0, y = 0, size = 0.8) {
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(size, size), material)
  mesh.position.set(x, y, 0)
  return mesh
}

/** Has a wall behind the objects, on which their shadows fall beside them. */
export function shadowScene(...objects) {
  const wall = Object.assign(tile(new THREE.MeshLambertMaterial(), 0, 0, 2), { receiveShadow: true })
  wall.position.z = -0.5
  const scene = litScene(wall, ...objects)
  const sun = Object.assign(scene.children[0], { castShadow: true })
  sun.shadow.mapSize.set(64, 64)
  Object.assign(sun.shadow.camera, { left: -1.5, right: 1.5, top: 1.5, bottom: -1.5, far: 10 })
  return scene
}

/** An `onBeforeCompile` that moves every vertex sideways. */
export function shift(shader) {
  shader.vertexShader = shader.vertexShader.replace('#include <project_vertex>', 'transformed.x += 0.3;\n$&')
}

/** An `onBeforeCompile` that halves the colour. */
export function dim(shader) {
  shader.fragmentShader = shader.fragmentShader.replace('#include <dithering_fragment>', 'gl_FragColor.rgb *= 0.5;')
}

/** A renderer for this test alone, so that it holds no other test's programs. */
export async function ownRenderer() {
  const renderer = await newRenderer({ alpha: true })
  renderer.shadowMap.enabled = true
  onTestFinished(() => renderer.forceContextLoss?.())
  return renderer
}

/** Returns a function that tells how many programs or shader modules three has made since this call. */
export function countLinks({ backend }) {
  if (backend) {
    const spy = vi.spyOn(backend, 'createProgram').mockClear()
    return () => spy.mock.calls.length
  }
  const spy = vi.spyOn(WebGL2RenderingContext.prototype, 'linkProgram').mockClear()
  return () => spy.mock.calls.length
}

/** Props with which a Sway moves all of a mesh by `SLIDE` along its x. */
export const SLIDE = 0.5
export const sliding = {
  mode: 'shear',
  amplitude: SLIDE,
  root: -100,
  gust: 0,
  flutter: 0,
  wavelength: 0,
  time: Math.PI / 2,
}
