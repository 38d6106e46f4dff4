// Finds the layers of a draw whose material may be a view, or a pass's.
import type { Material, WebGLRenderer } from 'three'
import { bindingOf, MESH_LAYERS, originalOf, stackOf, viewOf, type LayeredMesh } from '../scene/stack.js'
import { swappedOut } from '../scene/swaps.js'
import type { Draws } from './draw.js'
import { forceUpload, type DrawArguments } from './internals.js'

/** The material whose layers shape a draw. In a pass, that is the mesh's own, and not the one that is drawn. */
function sourceOf(renderer: WebGLRenderer, { 1: scene, 3: given, 4: object, 5: group }: DrawArguments): Material {
  const mesh = object as LayeredMesh
  // A shadow's draw has no scene.
  const other = swappedOut(mesh, renderer) ?? ((!scene || given === scene.overrideMaterial) && mesh.material)
  const own = !other || stackOf(given)?.layers.length ? given : other
  const source = Array.isArray(own) ? own[group?.materialIndex ?? 0] : own
  return mesh[MESH_LAYERS]?.adopt(mesh, source) ?? source
}

export function route(renderer: WebGLRenderer, draws: Draws, args: DrawArguments): void {
  const given = args[3]
  const source = sourceOf(renderer, args)
  const inShadow = originalOf(source) !== originalOf(given)
  const view = viewOf(source)
  let binding = bindingOf(args[4] as LayeredMesh, source)
  if (inShadow && !binding?.plan.movesVertices && !binding?.plan.cutsPixels) binding = undefined
  args[3] = originalOf(given)

  if (!view?.numbers) draws.run(args, binding, given, '')
  else {
    forceUpload(renderer)
    view.withNumbers(() => draws.run(args, binding, given, view.programKey))
    forceUpload(renderer)
  }
  if (!inShadow) view?.release?.()
}
