import { EffectComposer, EffectPass, RenderPass } from 'postprocessing'
import { FloatType } from 'three'
import { flatCamera, readTarget, sharedRenderer, SIZE } from './gl.js'

/** A composer that draws into floats, with one pass for each list of effects. */
export function compose(
  scene,
  passes,
  { camera = flatCamera(), renderer = sharedRenderer(), size = SIZE, samples = 0 } = {},
) {
  const composer = new EffectComposer(renderer, { frameBufferType: FloatType, multisampling: samples })
  composer.autoRenderToScreen = false
  composer.addPass(new RenderPass(scene, camera))
  for (const effects of passes) composer.addPass(new EffectPass(camera, ...effects))
  composer.setSize(...(Array.isArray(size) ? size : [size, size]))

  return {
    composer,
    draw(delta = 0) {
      composer.render(delta)
      return readTarget(renderer, passes.length % 2 ? composer.outputBuffer : composer.inputBuffer)
    },
    dispose() {
      composer.dispose()
      renderer.setRenderTarget(null)
      renderer.setSize(SIZE, SIZE)
      renderer.autoClear = true
    },
  }
}

export function drawWithEffects(scene, passes, options) {
  const { draw, dispose } = compose(scene, passes, options)
  const picture = draw()
  dispose()
  return picture
}

/** What an effect's constructor needs besides its props. */
export const effectOptions = (readsDepth) => (readsDepth ? { camera: flatCamera() } : {})
