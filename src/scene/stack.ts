import type { Material, Mesh, Object3D } from 'three'
import { isLine, TECHNIQUE, type Layer } from '../core/layer.js'
import { revision } from '../core/parameter-state.js'
import type { Binding } from './binding.js'
import { arranging, Bindings } from './bindings.js'
import { hints } from './hints.js'
import type { Undo } from './intercept.js'
import { STACK } from './owners.js'

/** Frees the programs and the hooks of a material or an object that was dropped with its layers still on. */
const abandoned = /* @__PURE__ */ new FinalizationRegistry<Stack>((stack) => stack.set([]))

/** Every stack that has layers. */
export const stacks = /* @__PURE__ */ new Set<Stack>()

/** The layers of all stacks, in any scene, with each look's layers in its place. */
export const mountedLayers = (): Layer[] => [...stacks].flatMap(({ layers }) => arranging.arrange(layers))

/** A line is no part of a mesh's own draw. */
const withoutLines = (layers: readonly Layer[]): Layer[] => layers.filter((layer) => !isLine(layer))

/** The layers of one material, or those that the meshes under one object share. It keeps neither alive. */
export class Stack {
  layers: readonly Layer[] = []
  readonly #host: WeakRef<Material | Object3D>
  readonly bindings = new Bindings(withoutLines, (material) =>
    hints?.noEffect(this.layers, material, this.#host.deref()),
  )
  #unhook: Undo[] = []

  constructor(host: Material | Object3D) {
    this.#host = new WeakRef(host)
    abandoned.register(host, this)
  }

  /** An empty list frees all that the renderers hold. */
  set(layers: readonly Layer[]): void {
    const unhook = this.#unhook
    this.layers = [...layers]
    revision.count++
    this.#unhook = layers.flatMap((layer) => layer[TECHNIQUE].hooks.map((install) => install()))
    if (layers.length) stacks.add(this)
    else if (stacks.delete(this)) this.bindings.clear()
    // The old layers' hooks go last, so that a hook which both lists need is never taken off.
    for (const undo of unhook) undo()
  }
}

export const stackOf = (material: Material): Stack | undefined => (material as { [STACK]?: Stack })[STACK]

export const objects: {
  /** `applyLayers` fills this in, so that a bundle of one shorthand material does without the search. */
  stackAbove?(mesh: Object3D, scene?: Object3D | null): Stack | undefined
  /** The material that JSX gives a mesh, even while a library has swapped `mesh.material`. */
  declaredMaterial?(mesh: Mesh): Material | undefined
} = {}

/** The layers with which a mesh draws one of its materials. `scene` is the one that is being drawn, if it is known. */
export function bindingOf(mesh: Mesh, material: Material | undefined, scene?: Object3D | null): Binding | undefined {
  const stack = material && (objects.stackAbove?.(mesh, scene) ?? stackOf(material))
  const binding = stack?.layers.length ? stack.bindings.of(material!, stack.layers).select(mesh) : undefined
  return binding?.isRefused ? undefined : binding
}

/** The material that a mesh has for one of its geometry's groups. A pass may draw it with another. */
export const materialOf = ({ material }: Mesh, group?: { materialIndex?: number } | null): Material | undefined =>
  Array.isArray(material) ? material[group?.materialIndex ?? 0] : material
