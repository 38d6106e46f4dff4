// Each layer against itself in another build of the kit: BENCH_BASELINE=<its dist folder> npm run bench -- baseline
import * as otherWebgl from 'baseline/vanilla'
import * as otherWebgpu from 'baseline/vanilla-webgpu'
import * as webgl from 'rennet/vanilla'
import * as webgpu from 'rennet/vanilla/webgpu'
import { MeshStandardMaterial, RenderTarget } from 'three'
import { WebGPURenderer } from 'three/webgpu'
import { createRenderer, readPixels } from './frames.js'
import { layerCases, layersFor } from './layers.js'
import { race } from './measure.js'
import { ball, camera, map } from './scenes.js'

const others = { Hatch: {}, Tint: { color: 'teal', strength: 0.5 }, Toon: {}, Rim: {}, Outline: {} }
const cases = {
  ...layerCases,
  ...Object.fromEntries(
    Object.entries(others).map(([name, props]) => [name, { shader: { props }, size: 384, sceneOf: ball }]),
  ),
}

const backEnds = {
  WebGL: {
    kits: { kit: webgl, baseline: otherWebgl },
    create: (size) => ((renderer) => ({ renderer, wait: () => readPixels(renderer, 1, 1) }))(createRenderer(size)),
  },
  WebGPU: {
    kits: { kit: webgpu, baseline: otherWebgpu },
    async create(size) {
      const [renderer, target] = [await new WebGPURenderer().init(), new RenderTarget(size, size)]
      renderer.setRenderTarget(target)
      return { renderer, wait: () => renderer.readRenderTargetPixelsAsync(target, 0, 0, 1, 1) }
    },
  },
}

async function compare(backEnd, name, { shader, size, sceneOf }) {
  const { kits, create } = backEnds[backEnd]
  const [steady, first] = [{}, {}]
  let made = 0
  for (const [build, kit] of Object.entries(kits)) {
    const { renderer, wait } = await create(size)
    const sceneWith = (props) =>
      sceneOf(kit.setLayers(new MeshStandardMaterial({ map }), layersFor({ [name]: { props } }, kit)))
    const timed = async (scene) => {
      const start = performance.now()
      renderer.render(scene, camera)
      await wait()
      return performance.now() - start
    }
    const scene = sceneWith(shader.props)
    steady[build] = () => timed(scene)
    // A mask with a baked number of its own makes each shader one that no cache has.
    first[build] = () => {
      const fresh = sceneWith(shader.props)
      const [layer] = kit.getLayers(fresh.getObjectByProperty('isMesh', true).material)
      layer.masks = [new kit.PlaneMask({ origin: [0, -100 - made++, 0], bake: true })]
      return timed(fresh)
    }
  }
  const [frames, firsts] = [await race(steady, 20), backEnd === 'WebGPU' && (await race(first, 6))]
  return [
    { work: `${name} on ${backEnd}: a frame, against the baseline`, ...frames.ratio('kit', 'baseline') },
    ...(firsts ? [{ work: `${name} on ${backEnd}: the first frame`, ...firsts.ratio('kit', 'baseline') }] : []),
  ]
}

export const baselineGroups = Object.fromEntries(
  Object.keys(backEnds).flatMap((backEnd) =>
    Object.entries(cases).map(([name, each]) => [`baseline ${backEnd} ${name}`, () => compare(backEnd, name, each)]),
  ),
)
