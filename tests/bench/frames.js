import { WebGLRenderer } from 'three'
import { timeOf } from './measure.js'

export function createRenderer(width, height = width) {
  const renderer = new WebGLRenderer()
  renderer.setSize(width, height)
  return renderer
}

/** The bytes of whatever was last drawn into. */
export function readPixels(renderer, width = renderer.domElement.width, height = renderer.domElement.height) {
  const gl = renderer.getContext()
  const bytes = new Uint8Array(width * height * 4)
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes)
  return bytes
}

/** `gl.finish()` doesn't wait for the frame. Reading a pixel does. */
export const frameTime = (renderer, draw) => timeOf(() => (draw(), readPixels(renderer, 1, 1)))
