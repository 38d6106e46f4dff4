// The shaders of hand/ again, as node materials.
import * as kit from 'rennet/vanilla/webgpu'
import { float, uniform, vec3 } from 'three/tsl'
import { MeshStandardNodeMaterial, RenderTarget, WebGPURenderer } from 'three/webgpu'
import { readPixels } from './frames.js'
import { breathe } from './hand-nodes/breathe.js'
import { colorNoise } from './hand-nodes/color-noise.js'
import { dissolve } from './hand-nodes/dissolve.js'
import { iridescent } from './hand-nodes/iridescent.js'
import { recolor } from './hand-nodes/recolor.js'
import { rennet } from './hand-nodes/rennet.js'
import { sway } from './hand-nodes/sway.js'
import { layerCases, layersFor } from './layers.js'
import { checkSamePicture, race } from './measure.js'
import { camera, map } from './scenes.js'

const byHand = {
  Rennet: rennet,
  Dissolve: dissolve,
  Breathe: breathe,
  Iridescent: iridescent,
  Sway: sway,
  Recolor: recolor,
  ColorNoise: colorNoise,
}

const constant = (value) => (typeof value === 'number' ? float(value) : vec3(...value))
const nodesOf = (values, toNode) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, toNode(value)]))

async function compare(name, { shader, size, sceneOf }, forceWebGL) {
  const renderer = await new WebGPURenderer({ forceWebGL }).init()
  if (!forceWebGL && !renderer.backend.isWebGPUBackend) throw new Error('This browser has no WebGPU.')
  const target = new RenderTarget(size, size)
  renderer.setRenderTarget(target)

  const [layered, baked, constants, uniforms, plain] = [0, 1, 2, 3, 4].map(() =>
    sceneOf(new MeshStandardNodeMaterial({ map })),
  )
  const meshOf = (scene) => scene.getObjectByProperty('isMesh', true)
  kit.setLayers(meshOf(layered).material, layersFor({ [name]: shader }, kit))
  kit.setLayers(meshOf(baked).material, layersFor({ [name]: shader }, kit, true))
  byHand[name](meshOf(constants).material, nodesOf(shader.values, constant), meshOf(constants))
  byHand[name](meshOf(uniforms).material, nodesOf(shader.values, uniform), meshOf(uniforms))

  function pictureOf(scene, side = size) {
    renderer.render(scene, camera)
    // On WebGL, three's own read waits for an animation frame.
    if (forceWebGL) return readPixels(renderer, side, side)
    return renderer.readRenderTargetPixelsAsync(target, 0, 0, side, side)
  }
  const [withLayer, without] = [await pictureOf(layered), await pictureOf(plain)]
  for (const hand of [baked, constants, uniforms])
    checkSamePicture('The node material', await pictureOf(hand), withLayer, without)
  const frameTime = (scene) => async () => {
    const start = performance.now()
    await pictureOf(scene, 1)
    return performance.now() - start
  }
  const { ratio, time } = await race({
    kit: frameTime(layered),
    baked: frameTime(baked),
    constants: frameTime(constants),
    uniforms: frameTime(uniforms),
  })
  const title = `${name} in TSL, on ${forceWebGL ? 'WebGL' : 'WebGPU'}`
  return [
    { work: `${title}: a frame`, ...time('kit') },
    { work: `${title}: baked, against hand-written constants`, ...ratio('baked', 'constants'), most: 1.05 },
    { work: `${title}: live, against hand-written uniforms`, ...ratio('kit', 'uniforms'), most: 1.2 },
  ]
}

export const nodeGroups = Object.fromEntries(
  Object.entries(layerCases).flatMap(([name, layerCase]) => [
    [`webgpu ${name}`, () => compare(name, layerCase, false)],
    [`fallback ${name}`, () => compare(name, layerCase, true)],
  ]),
)
