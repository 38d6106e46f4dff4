import type { Intersection, Mesh } from 'three'
import { passOf } from '../core/draw.js'
import { TECHNIQUE } from '../core/layer.js'
import { interceptor, wrapping } from './intercept.js'
import { bindingOf, MESH_LAYERS, type LayeredMesh } from './stack.js'

let casts = 0

function isHidden(mesh: LayeredMesh, { face }: Intersection): boolean {
  const material = Array.isArray(mesh.material) ? mesh.material[face?.materialIndex ?? 0] : mesh.material
  const binding = material && bindingOf(mesh, mesh[MESH_LAYERS]?.adopt(mesh, material) ?? material)
  if (!binding?.plan.cutsPixels) return false
  // The scene may have changed since it was drawn.
  const draw = { ...binding.draw, mesh, pass: passOf(isHidden, ++casts) }
  return binding.plan.layers.some((layer) => layer[TECHNIQUE].hidesFromRays?.(layer as never, { ...draw, layer }))
}

/** Makes rays miss what a mesh's layers hide from them. Returns the undo. */
export const dropHiddenHits = /* @__PURE__ */ interceptor(
  'raycast',
  /* @__PURE__ */ wrapping(
    (inner) =>
      function (this: Mesh, raycaster, hits: Intersection[]) {
        const start = hits.length
        const result = inner.call(this, raycaster, hits)
        hits.push(...hits.splice(start).filter((hit) => !isHidden(this, hit)))
        return result
      },
  ),
)
