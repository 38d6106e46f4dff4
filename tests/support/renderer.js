// What the tests need of WebGLRenderer. The `webgpu` project puts tests/webgpu/support/renderer.js in its place.
import { Group, WebGLRenderer } from 'three'

export const onNodes = false

const made = []

export function prepareRenderers() {}

export function newRenderer(options) {
  made.push(new WebGLRenderer(options))
  return made.at(-1)
}

/** A page has only so many contexts, and loses its oldest for a new one. */
export function releaseRenderers() {
  for (const renderer of made.splice(0)) if (!renderer.getContext().isContextLost()) renderer.forceContextLoss()
}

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
  return { width, height, data: new Float32Array(bytes).map((byte) => byte / 255) }
}

/** Keeps the programs that there are now, even once their materials have been disposed of. A ShaderMaterial's is never found again. */
export function keepPrograms({ info }) {
  for (const program of info.programs) if (program.type !== 'ShaderMaterial') program.usedTimes = Infinity
}

export const programIdsOf = (renderer) => renderer.info.programs.map(({ id }) => id)
