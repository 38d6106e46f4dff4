// Gives `renderer.compile` and `compileAsync` the programs that the layered meshes will be drawn with.
import type { Camera, Material, Mesh, Object3D, WebGLRenderer } from 'three'
import type { Method } from '../scene/intercept.js'
import { bindingOf } from '../scene/stack.js'
import { variantOf, type Draws } from './draw.js'
import { recordOf, type DrawArguments } from './internals.js'

/** With `isAwaited`, the result holds what `compileAsync` has to wait for, in place of a layered material. */
export function precompile(
  renderer: WebGLRenderer,
  draws: Draws,
  compile: Method,
  [root, camera, scene]: [Object3D, Camera, Object3D?],
  isAwaited: boolean,
): Set<object> {
  const [plain, layered] = [new Set<object>(), new Set<object>()]
  scene ??= root

  // three calls `prepare` for each object, and does the same for each of its materials.
  const visit = (prepare: (object: Object3D) => void) => (object: Object3D) => {
    const mesh = object as Mesh
    for (const material of [mesh.material ?? []].flat()) {
      const withOnly = (value: Material): void => prepare(Object.create(mesh, { material: { value } }))
      const binding = bindingOf(mesh, material)
      const args = [camera, scene, mesh.geometry, material, mesh, null] as unknown as DrawArguments
      if (!binding || binding.backend.nodes || !draws.drawLayered(args, binding, withOnly)) {
        withOnly(material)
        plain.add(material)
        continue
      }
      const [program, waiter] = [recordOf(renderer, variantOf(binding, material)).currentProgram, {}]
      // The layers may leave, and the program be destroyed, before it is ready.
      recordOf(renderer, waiter).currentProgram = { isReady: () => !program?.program || program.isReady() } as never
      layered.add(isAwaited ? waiter : material)
    }
  }
  const layeredRoot = Object.create(root, {
    traverse: { value: (prepare: (object: Object3D) => void) => root.traverse(visit(prepare)) },
    // three gathers the lights of both, unless they are one.
    traverseVisible: { value: (gather: Method) => root !== scene && root.traverseVisible(gather) },
  })
  compile.call(renderer, layeredRoot, camera, scene)
  return new Set([...plain, ...layered])
}
