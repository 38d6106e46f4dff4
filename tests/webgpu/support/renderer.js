// The shared suites read pixels synchronously, which only WebGPURenderer's WebGL back end can do.
import { ClippingGroup, WebGPURenderer } from 'three/webgpu'
import { startFrame } from '../../../src/core/webgpu/internals.js'

export const onNodes = true

const create = () => new WebGPURenderer({ forceWebGL: true, alpha: true }).init()
const ready = await Promise.all([create(), create()])

/** The first two of a file are ready at once. Await any further one. */
export const newRenderer = () => ready.pop() ?? create()

export const clippingGroup = (clippingPlanes) => Object.assign(new ClippingGroup(), { clippingPlanes })

export function drawFrame(renderer, scene, camera) {
  startFrame(renderer)
  renderer.render(scene, camera)
}

export function readTarget({ backend }, { width, height, texture }) {
  const { gl } = backend
  const data = new Float32Array(width * height * 4)
  const [before, framebuffer] = [gl.getParameter(gl.READ_FRAMEBUFFER_BINDING), gl.createFramebuffer()]
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer)
  gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, backend.get(texture).textureGPU, 0)
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.FLOAT, data)
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, before)
  gl.deleteFramebuffer(framebuffer)
  return { width, height, data }
}

export const programIdsOf = ({ _pipelines: { programs } }) =>
  [...programs.vertex.values(), ...programs.fragment.values()].map(({ id }) => id)
