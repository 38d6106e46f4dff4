import { FrontSide, type Camera, type Mesh, type Scene } from 'three'
import { vec3 } from 'three/tsl'
import type { Renderer } from 'three/webgpu'
import { hullOf, kindOf, showsHull, sideOf, type HullShader } from '../scene/hull.js'
import { tableOf } from '../scene/hull-table.js'
import type { Binding } from '../scene/binding.js'
import { drawObject, isClipped } from './internals.js'
import { standInFor } from './stand-in.js'

/** What a hull's material has while its shader is built. With `side`, layers see the normals that the mesh has. */
const UNLIT = { lights: false, side: FrontSide, emissiveNode: /* @__PURE__ */ vec3(0), backdropNode: null }

/** Makes the function that draws a mesh's hulls, once the mesh itself is drawn. */
export const hullDraw =
  (shader: HullShader) =>
  (
    renderer: Renderer,
    binding: Binding,
    mesh: Mesh,
    scene: Scene,
    camera: Camera,
    group: unknown,
    lights: unknown,
    clipping: unknown,
  ): void => {
    const [{ material }, { layers }] = [binding.draw, binding.plan]
    // Shadows, depth and normals are those of the mesh alone.
    const kind = !scene.overrideMaterial && kindOf(binding, mesh, isClipped(clipping))
    if (!kind) return

    const { side } = material
    material.side = sideOf(kind)
    try {
      for (let index = 0; index < layers.length; index++) {
        if (!showsHull(layers[index])) continue
        const hull = hullOf(binding, index, kind, shader)
        tableOf(mesh).use(hull)
        const standIn = standInFor(hull, renderer, mesh, UNLIT)
        if (!hull.isRefused) drawObject(renderer, mesh, standIn.material, scene, camera, lights, group, clipping, null)
      }
    } finally {
      material.side = side
    }
  }
