import { FloatType, RenderPipeline, RenderTarget, Scene } from 'three/webgpu'
import { pass } from 'three/tsl'
import { chain } from '../../../src/react/webgpu/chain.js'
import { startFrame } from '../../../src/webgpu/internals.js'
import { flatCamera, readTarget, sharedRenderer, SIZE } from '../../support/gl.js'

/** A pipeline that draws into floats, through the effects in order. */
export function compose(
  scene,
  passes,
  { camera = flatCamera(), renderer = sharedRenderer(), size = SIZE, samples = 0 } = {},
) {
  const [width, height] = Array.isArray(size) ? size : [size, size]
  renderer.setSize(width, height)
  const scenePass = pass(scene, camera, { samples })
  for (const effect of passes.flat()) effect.mainCamera = camera
  const [output, disposeChain] = chain(scenePass, passes.flat())
  const pipeline = Object.assign(new RenderPipeline(renderer, output), { outputColorTransform: false })
  const target = new RenderTarget(width, height, { type: FloatType })

  return {
    draw(delta = 0) {
      startFrame(renderer)
      renderer._nodes.nodeFrame.deltaTime = delta
      renderer.setRenderTarget(target)
      pipeline.render()
      renderer.setRenderTarget(null)
      return readTarget(renderer, target)
    },
    dispose() {
      disposeChain()
      for (const each of [pipeline, scenePass, target]) each.dispose()
      renderer.setSize(SIZE, SIZE)
    },
  }
}

export function drawWithEffects(scene, passes, options) {
  const { draw, dispose } = compose(scene, passes, options)
  const picture = draw()
  dispose()
  return picture
}

/** What an effect's constructor needs besides its props. `compose` gives it its real input. */
export const effectOptions = () => ({ input: pass(new Scene(), flatCamera()) })
