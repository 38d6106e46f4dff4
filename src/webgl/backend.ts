import type { Material, WebGLRenderer } from 'three'
import { interceptor, override, wrapping } from '../scene/intercept.js'
import { TECHNIQUE, type Backend } from '../core/layer.js'
import { stackOf } from '../scene/stack.js'
import { wrongRenderer } from '../core/wrong-renderer.js'
import { compileHooks } from './compile.js'
import { interceptDraws } from './draw.js'

const prepare = (renderer?: object): unknown => renderer && interceptDraws(renderer as WebGLRenderer)

const hooks = [
  /* @__PURE__ */ interceptor('onBeforeCompile', compileHooks.onBeforeCompile),
  /* @__PURE__ */ interceptor('customProgramCacheKey', compileHooks.customProgramCacheKey),
  /* @__PURE__ */ interceptor(
    'onBeforeRender',
    /* @__PURE__ */ wrapping(
      (inner) =>
        function (renderer, scene, camera, geometry, object, group) {
          prepare(renderer)
          inner.call(this, renderer, scene, camera, geometry, object, group)
        },
    ),
  ),
]

/** Only WebGPURenderer calls a material's `setup`. */
function setup({ material }: { material: Material }): never {
  throw wrongRenderer(`${stackOf(material)!.layers[0][TECHNIQUE].name}Layer`, false)
}

export const webgl: Backend = {
  nodes: false,
  hooks: compileHooks,
  prepare,
  install: (material) => [...hooks.map((hook) => hook(material)), override(material, { setup })],
}
