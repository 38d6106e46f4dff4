import { Raycaster, type Intersection, type Mesh } from 'three'
import type { Layer } from '../../core/layer.js'
import { STATE } from '../../core/parameter-state.js'
import { flag, type Parameter } from '../../core/parameters.js'
import type { Method } from '../../scene/intercept.js'
import { bindingOf, MESH_LAYERS, type LayeredMesh } from '../../scene/stack.js'
import { leavesNothing } from './leaves-nothing.js'

function isGone({ object, face }: Intersection): boolean {
  // drei's Instance takes the hits for its mesh.
  const mesh: LayeredMesh = (object as { instance?: { current?: Mesh } }).instance?.current ?? (object as Mesh)
  const material = Array.isArray(mesh.material) ? mesh.material[face?.materialIndex ?? 0] : mesh.material
  const binding = material && bindingOf(mesh, mesh[MESH_LAYERS]?.adopt(mesh, material) ?? material)
  const letsThrough = (layer: Layer): boolean => {
    const { parameters, values } = layer[STATE]
    return (
      parameters.clickThrough === clickThrough &&
      !!values.clickThrough &&
      leavesNothing({ ...binding!.draw, mesh, layer })
    )
  }
  return !!binding?.plan.cutsPixels && binding.plan.layers.some(letsThrough)
}

let isFiltering = false

/** Hits are dropped after the cast, since libraries put a `raycast` of their own on a mesh, or look for three's there. */
function filterHits(): void {
  if (isFiltering) return
  isFiltering = true
  for (const name of ['intersectObject', 'intersectObjects'] as const) {
    const cast: Method = Raycaster.prototype[name]
    Raycaster.prototype[name] = function (...args: unknown[]) {
      const hits: Intersection[] = cast.apply(this, args)
      let count = 0
      for (const hit of hits) if (!isGone(hit)) hits[count++] = hit
      hits.length = count
      return hits as never
    }
  }
}

const plain = /* @__PURE__ */ flag(false)

/** It selects no program, and three's raycaster is left alone until it is first switched on. */
export const clickThrough: Parameter<boolean, boolean> = {
  ...plain,
  constant: undefined,
  parse(input) {
    if (input === true) filterHits()
    return plain.parse(input)
  },
}
