import { Scene, type Camera, type Material, type Mesh, type WebGLRenderer } from 'three'
import { followShape } from '../scene/follow-shape.js'
import { interceptor, shared, wrapping } from '../scene/intercept.js'
import { interceptDraws } from './draw.js'

const shadowHook = /* @__PURE__ */ interceptor(
  'onBeforeShadow',
  /* @__PURE__ */ wrapping(
    (inner) =>
      function (this: Mesh, renderer, object, camera, shadowCamera, geometry, shadowMaterial, group) {
        // three draws shadows before it calls any other hook of a mesh.
        interceptDraws(renderer).camera = camera
        inner.call(this, renderer, object, camera, shadowCamera, geometry, shadowMaterial, group)
      },
  ),
)

/**
 * Makes a mesh's shadows, passes and culling follow the layers of whichever materials it has. Without this its culling,
 * and passes that swap its material, follow only once it has been drawn. Returns the undo.
 */
export const attachShadows = /* @__PURE__ */ shared((mesh: Mesh, material?: Material) => [
  shadowHook(mesh),
  followShape(mesh, material),
])

let isWatching = false

/** Under an override, three calls no hook of a layered material. So any scene tells of its renderer as it starts. */
export function watchScenes(): void {
  if (isWatching) return
  isWatching = true
  const { onBeforeRender } = Scene.prototype
  Scene.prototype.onBeforeRender = function (...args) {
    const [renderer, , camera] = args as unknown as [WebGLRenderer, Scene, Camera]
    if (!('isWebGPURenderer' in renderer)) interceptDraws(renderer).camera = camera
    onBeforeRender.apply(this, args)
  }
}
