import { Vector4, type Material, type Mesh, type Scene, type WebGLRenderer } from 'three'
import { drawnHull, hullOf, kindOf, showsHull, sideOf, type HullShader } from '../scene/hull.js'
import { tableOf } from '../scene/hull-table.js'
import { originalOf, type Binding } from '../scene/stack.js'
import { interceptDraws } from './draw.js'
import type { DrawArguments } from './internals.js'
import type { ShaderPart } from './part.js'
import { chunk, type Editor } from './patch.js'
import { changesShape } from './shape.js'

export interface HullPart extends ShaderPart {
  /** Moves `mvPosition` and `gl_Position`, once all layers have moved the vertex. */
  projected?: string
}

const hullShape = /* @__PURE__ */ (() => ({
  ...changesShape.shape,
  patchVertex(editor: Editor): void {
    changesShape.shape.patchVertex(editor)
    editor.insert(chunk('project_vertex'), '', editor.stage('projected' as never))
  },
}))()

const viewport = /* @__PURE__ */ new Vector4()

/** Makes the function that draws a mesh's hulls, once the mesh itself is drawn. */
export const hullDraw =
  (shader: HullShader) =>
  (renderer: WebGLRenderer, args: DrawArguments, binding: Binding, given: Material, variant: string): void => {
    const { material, layers } = binding.draw
    const [scene, mesh] = [args[1] as Scene | null, args[4] as Mesh]
    // Shadows, depth and normals are those of the mesh alone.
    if (!scene || scene.overrideMaterial || originalOf(given) !== material) return
    const kind = kindOf(binding, mesh, !!(renderer.clippingPlanes.length || material.clippingPlanes?.length))
    if (!kind) return
    const table = tableOf(mesh)
    drawnHull.width = renderer.getCurrentViewport(viewport).z
    drawnHull.height = viewport.w

    const { side } = material
    material.side = sideOf(kind)
    try {
      for (let index = 0; index < layers.length; index++) {
        if (!showsHull(layers[index])) continue
        const hull = hullOf(binding, index, kind, shader, hullShape)
        table.use(hull)
        args[3] = material
        if (!hull.isRefused) interceptDraws(renderer).drawLayered(args, hull, given, variant)
      }
    } finally {
      material.side = side
    }
  }
