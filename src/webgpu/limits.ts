import type { Object3D } from 'three'
import type { NodeBuilder } from 'three/webgpu'
import { override } from '../scene/intercept.js'
import { refuse } from '../scene/refuse.js'
import type { Binding } from '../scene/binding.js'
import { buildPlain, limitsOf, usageOf } from './internals.js'

/** Refuses the stack, once its shader is built, if that needs more than the device has. */
export function checkLimits(builder: NodeBuilder, binding: Binding): void {
  const internals = builder as unknown as { buildCode(): void; scene: Object3D }
  const undo = override(builder, {
    buildCode() {
      undo()
      internals.buildCode()
      const [usage, limits] = [usageOf(builder), limitsOf(builder.renderer)]
      const short = (Object.keys(usage) as (keyof typeof usage)[]).find((name) => usage[name] > limits[name])
      if (!short) return
      refuse(binding, internals.scene, `it needs ${usage[short]} ${short} of ${limits[short]}`)
      buildPlain()
    },
  })
}
