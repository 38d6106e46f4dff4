import type { Mesh } from 'three'
import { keepInView } from '../scene/culling.js'
import { interceptor, shared, wrapping } from '../scene/intercept.js'
import { interceptDraws } from './draw.js'

const shadowHook = /* @__PURE__ */ interceptor(
  'onBeforeShadow',
  /* @__PURE__ */ wrapping(
    (inner) =>
      function (this: Mesh, renderer, object, camera, shadowCamera, geometry, shadowMaterial, group) {
        // three draws shadows before it calls any other hook.
        interceptDraws(renderer).camera = camera
        inner.call(this, renderer, object, camera, shadowCamera, geometry, shadowMaterial, group)
      },
  ),
)

/**
 * Makes a mesh's shadows and culling follow the layers of whichever materials it has. Without this they follow only
 * once it has been drawn. Returns the undo.
 */
export const attachShadows = /* @__PURE__ */ shared((mesh: Mesh) => [shadowHook(mesh), keepInView(mesh)])
