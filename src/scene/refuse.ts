import type { Object3D } from 'three'
import { listLayers } from '../core/check-stack.js'
import { override } from './intercept.js'
import type { Binding } from './binding.js'

/**
 * Refuses a stack that needs more than the device has, and draws its material without it from then on. An error in the
 * middle of a frame would leave the renderer on the wrong target, so it is thrown once the scene is drawn.
 */
export function refuse(binding: Binding, scene: Object3D, shortage: string): void {
  binding.isRefused = true
  if (Object.hasOwn(scene, 'rn_refusing')) return
  const undo = override(scene, {
    rn_refusing: true,
    onAfterRender(...args: Parameters<Object3D['onAfterRender']>) {
      undo()
      scene.onAfterRender(...args)
      throw new Error(
        `${listLayers(binding.plan.layers)}: with its ${binding.draw.material.type}, this stack is past a limit of ` +
          `the device (${shortage}).` +
          ' Remove layers or maps.',
      )
    },
  })
}
