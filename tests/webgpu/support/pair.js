// Draws one scene with WebGLRenderer and with each of WebGPURenderer's back ends.
import { EffectComposer, EffectPass, RenderPass } from 'postprocessing'
import * as THREE from 'three'
import { pass } from 'three/tsl'
import { RenderPipeline } from 'three/webgpu'
import { startFrame } from '../../../src/webgpu/internals.js'
import * as glslEffects from '../../../src/entries/vanilla/effects.js'
import * as nodeEffects from '../../../src/entries/vanilla/webgpu/effects.js'
import * as nodeLayers from '../../../src/entries/vanilla/webgpu.js'
import * as glslLayers from '../../../src/entries/vanilla.js'
import { toSrgb } from '../../support/pictures.js'
import { nodeRenderer } from './node-renderer.js'

const type = THREE.HalfFloatType

const decode = (encode) =>
  Float32Array.from({ length: 65536 }, (_, half) => encode(THREE.DataUtils.fromHalfFloat(half)))
const [colors, alphas] = [decode((value) => toSrgb(Math.min(value, 1))), decode(Number)]

/** In sRGB, bottom row first. */
function toPicture(halves, size, topFirst) {
  const data = new Float32Array(halves.length)
  for (let row = 0, index = 0; row < size; row++) {
    const start = 4 * size * (topFirst ? size - 1 - row : row)
    for (let at = start; at < start + 4 * size; at++) data[index++] = (at % 4 === 3 ? alphas : colors)[halves[at]]
  }
  return { width: size, height: size, data }
}

function prepare(renderer) {
  renderer.shadowMap.enabled = true
  renderer.shadowMap.type = THREE.BasicShadowMap
  return renderer
}

export function webglSide(options) {
  const renderer = prepare(new THREE.WebGLRenderer({ alpha: true, ...options }))
  return {
    kit: glslLayers,
    dispose: () => renderer.dispose(),
    async draw(size, scene, camera, effect) {
      renderer.setSize(size, size)
      renderer.setClearColor(0, 0)
      const composer = new EffectComposer(renderer, { frameBufferType: type })
      composer.autoRenderToScreen = false
      composer.addPass(new RenderPass(scene, camera))
      if (effect) {
        const props = { ...effect.props, camera }
        composer.addPass(new EffectPass(camera, new glslEffects[`${effect.name}Effect`](props)))
      }
      composer.render(0)
      const halves = new Uint16Array(4 * size * size)
      renderer.readRenderTargetPixels(effect ? composer.outputBuffer : composer.inputBuffer, 0, 0, size, size, halves)
      composer.dispose()
      return toPicture(halves, size, false)
    },
  }
}

export async function nodeSide(backEnd, options) {
  const renderer = prepare(await nodeRenderer(backEnd, { alpha: true, ...options }))
  return {
    kit: nodeLayers,
    renderer,
    dispose: () => renderer.dispose(),
    async draw(size, scene, camera, effect) {
      renderer.setSize(size, size)
      const target = new THREE.RenderTarget(size, size, { type })
      startFrame(renderer)
      renderer.setRenderTarget(target)
      if (effect) {
        const input = pass(scene, camera)
        const pipeline = new RenderPipeline(
          renderer,
          new nodeEffects[`${effect.name}Effect`]({ input, ...effect.props }),
        )
        pipeline.outputColorTransform = false
        pipeline.render()
        pipeline.dispose()
      } else renderer.render(scene, camera)
      const halves = await renderer.readRenderTargetPixelsAsync(target, 0, 0, size, size)
      target.dispose()
      return toPicture(halves, size, backEnd === 'WebGPU')
    },
  }
}
