// What the shared suites need of WebGPURenderer. `npm run compat:no-webgpu` picks its WebGL back end.
import { ClippingGroup, QuadMesh } from 'three/webgpu'
import { startFrame } from '../../../src/webgpu/internals.js'
import { readCanvas as readWebGLCanvas } from '../../support/renderer.js'
import { nodeRenderer } from './node-renderer.js'
import { readNow } from './read-now.js'

export const onNodes = true

const backEnd = import.meta.env.VITE_NO_WEBGPU ? 'WebGL' : 'WebGPU'
const [made, ready] = [[], []]

async function create(options) {
  const renderer = await nodeRenderer(backEnd, { alpha: true, ...options })
  made.push(renderer)
  return renderer
}

export async function prepareRenderers() {
  ready.push(await create(), await create())
}

export function releaseRenderers() {
  ready.length = 0
  for (const renderer of made.splice(0)) renderer.dispose()
  // All renderers share this camera, and one with a reversed depth buffer leaves it reversed.
  Object.assign(new QuadMesh().camera, { _reversedDepth: false }).updateProjectionMatrix()
}

/** The first two of a file are ready at once. Await any further one. */
export const newRenderer = ({ logarithmicDepthBuffer, reversedDepthBuffer } = {}) =>
  logarithmicDepthBuffer || reversedDepthBuffer
    ? create({ logarithmicDepthBuffer, reversedDepthBuffer })
    : (ready.pop() ?? create())

export const clippingGroup = (clippingPlanes) => Object.assign(new ClippingGroup(), { clippingPlanes })

export function drawFrame(renderer, scene, camera) {
  startFrame(renderer)
  renderer.render(scene, camera)
}

export function readTarget({ backend }, { width, height, texture }) {
  const { gl, device } = backend
  if (device) return readNow(device, backend.get(texture).texture)
  const data = new Float32Array(width * height * 4)
  const [before, framebuffer] = [gl.getParameter(gl.READ_FRAMEBUFFER_BINDING), gl.createFramebuffer()]
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer)
  gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, backend.get(texture).textureGPU, 0)
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.FLOAT, data)
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, before)
  gl.deleteFramebuffer(framebuffer)
  return { width, height, data }
}

export function readCanvas(renderer) {
  const { device, context } = renderer.backend
  if (!device) return readWebGLCanvas(renderer)
  // A shader can't read the canvas's own texture.
  const texture = context.getCurrentTexture()
  const size = [texture.width, texture.height]
  const usage = GPUTextureUsage.COPY_DST | GPUTextureUsage.TEXTURE_BINDING
  const copy = device.createTexture({ size, format: texture.format, usage })
  const encoder = device.createCommandEncoder()
  encoder.copyTextureToTexture({ texture }, { texture: copy }, size)
  device.queue.submit([encoder.finish()])
  const picture = readNow(device, copy)
  copy.destroy()
  return picture
}

export function keepPrograms({ _pipelines: { caches, programs } }) {
  for (const each of [caches, programs.vertex, programs.fragment]) each.forEach((used) => (used.usedTimes = Infinity))
}

export const programIdsOf = ({ _pipelines: { programs } }) =>
  [...programs.vertex.values(), ...programs.fragment.values()].map(({ id }) => id)
