// What the tests need of WebGLRenderer. The `webgpu` project puts tests/webgpu/support/renderer.js in its place.
import { Group, WebGLRenderer } from 'three'

export const onNodes = false

export const newRenderer = (options) => new WebGLRenderer(options)

/** This renderer takes the planes from the material. */
export const clippingGroup = () => new Group()

export const drawFrame = (renderer, scene, camera) => renderer.render(scene, camera)

export function readTarget(renderer, target) {
  const { width, height } = target
  const data = new Float32Array(width * height * 4)
  renderer.readRenderTargetPixels(target, 0, 0, width, height, data)
  return { width, height, data }
}

/** The canvas as it was just drawn, in sRGB. */
export function readCanvas(renderer) {
  const gl = renderer.getContext()
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl
  const bytes = new Uint8Array(width * height * 4)
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes)
  return { width, height, data: Float32Array.from(bytes, (byte) => byte / 255) }
}

export const programIdsOf = (renderer) => renderer.info.programs.map(({ id }) => id)
