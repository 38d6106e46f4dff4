import type { Material } from 'three'
import { interceptor, wrapping } from '../scene/intercept.js'
import { TECHNIQUE, type Backend } from '../core/layer.js'
import { getLayers } from '../scene/stack.js'
import { wrongRenderer } from '../core/wrong-renderer.js'
import { interceptDraws } from './draw.js'

/** Only WebGLRenderer calls this. */
const compileHook = /* @__PURE__ */ interceptor(
  'onBeforeCompile',
  /* @__PURE__ */ wrapping(
    () =>
      function (this: Material) {
        const [layer] = getLayers(this)
        if (layer) throw wrongRenderer(`${layer[TECHNIQUE].name}Layer`, true)
      },
  ),
)

export const webgpu: Backend = {
  nodes: true,
  hooks: {},
  prepare: interceptDraws,
  install: (material) => [compileHook(material)],
}
