// WebGPU reads a texture only asynchronously, but a canvas can be read at once. So a texture's bits are drawn on one.

/** Each pixel of the canvas holds half of one float, in red and green. */
const code = `
  @group(0) @binding(0) var source: texture_2d<f32>;

  @vertex fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1) * 4 - 1, f32(index & 2) * 2 - 1, 0, 1);
  }

  @fragment fn bits(@builtin(position) place: vec4f) -> @location(0) vec4f {
    let at = vec2u(place.xy);
    let texel = textureLoad(source, vec2u(at.x / 8, textureDimensions(source).y - 1 - at.y), 0);
    return unpack4x8unorm(bitcast<u32>(texel[at.x / 2 % 4]) >> (at.x % 2 * 16));
  }`

function createReader(device) {
  const format = 'rgba8unorm'
  const module = device.createShaderModule({ code })
  const layout = device.createBindGroupLayout({
    entries: [{ binding: 0, visibility: GPUShaderStage.FRAGMENT, texture: { sampleType: 'unfilterable-float' } }],
  })
  const pipeline = device.createRenderPipeline({
    layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
    vertex: { module },
    fragment: { module, targets: [{ format }] },
  })
  const context = new OffscreenCanvas(1, 1).getContext('webgpu')
  context.configure({ device, format })

  return (texture) => {
    const { width, height } = texture
    const canvas = Object.assign(context.canvas, { width: 8 * width, height })
    const encoder = device.createCommandEncoder()
    const view = context.getCurrentTexture().createView()
    const pass = encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }] })
    pass.setPipeline(pipeline)
    pass.setBindGroup(0, device.createBindGroup({ layout, entries: [{ binding: 0, resource: texture.createView() }] }))
    pass.draw(3)
    pass.end()
    device.queue.submit([encoder.finish()])

    const copy = new OffscreenCanvas(canvas.width, height).getContext('2d', { willReadFrequently: true })
    copy.drawImage(canvas, 0, 0)
    const pixels = new Uint32Array(copy.getImageData(0, 0, canvas.width, height).data.buffer)
    return { width, height, data: new Float32Array(new Uint16Array(pixels).buffer) }
  }
}

const readers = new WeakMap()

/** A GPUTexture as a picture. */
export function readNow(device, texture) {
  if (!readers.has(device)) readers.set(device, createReader(device))
  return readers.get(device)(texture)
}
