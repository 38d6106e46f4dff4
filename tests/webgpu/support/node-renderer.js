import { WebGPURenderer } from 'three/webgpu'

/** A device reuses a pipeline only while an equal one is alive. */
const kept = []

async function createDevice() {
  const adapter = await navigator.gpu.requestAdapter()
  const device = await adapter.requestDevice({ requiredFeatures: [...adapter.features] })
  const create = device.createRenderPipeline.bind(device)
  device.createRenderPipeline = (descriptor) => (kept.push(create(descriptor)), kept.at(-1))
  return device
}

let device

/** A WebGPURenderer on the back end 'WebGPU' or 'WebGL'. A page's renderers share a device, which compiles each shader once. */
export async function nodeRenderer(backEnd, options) {
  const where = backEnd === 'WebGL' ? { forceWebGL: true } : { device: await (device ??= createDevice()) }
  const renderer = await new WebGPURenderer({ ...where, ...options }).init()
  if (!renderer.backend[`is${backEnd}Backend`]) throw new Error(`This browser gave no ${backEnd}.`)
  return renderer
}
