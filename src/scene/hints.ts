// Warnings about layers that have nothing to work on.
import type { Material, Mesh, Object3D } from 'three'
import { LOOK, TECHNIQUE, type Layer } from '../core/layer.js'
import { isDev } from '../core/dev.js'
import { isCustom, isDrawn } from './kinds.js'
import { STATE } from '../core/parameter-state.js'
import type { Selector } from '../core/shared-parameters.js'
import { ownerOf, ownLayersOf } from './owners.js'
import { matches, passesBy } from './selection.js'

const MOST_LISTED = 60

/** The materials under an object that a layer may reach. */
function materialsUnder(object: Object3D, layer: Layer): Material[] {
  const found = new Set<Material>()
  object.traverse((child) => {
    if (!isDrawn(child)) return
    for (const each of [child.material].flat()) if (each && !(isCustom(each) && passesBy(layer, child))) found.add(each)
  })
  return [...found]
}

/** Whether an object is more than a container, which may be waiting for its meshes. */
const isFilled = (object: Object3D): boolean =>
  'geometry' in object || 'isLight' in object || 'isCamera' in object || object.children.some(isFilled)

function noMesh(object: Object3D, layers: readonly Layer[], hasWaited = false): void {
  if (!(hasWaited || isFilled(object))) return
  const advice =
    'instance' in object
      ? 'An <Instance> has no mesh of its own: put the layer under <Instances>.'
      : 'It passes by lines, points and shader materials unless `only` names them. It will reach meshes that arrive later.'
  for (const layer of layers)
    if (!materialsUnder(object, layer).length)
      layer[STATE].warn('no mesh', `it reaches no mesh under this ${object.type}. ${advice}`)
}

const reviewed = /* @__PURE__ */ new WeakSet<Layer>()

/** Called as a material is first drawn. Under an object, a layer need affect only one of the materials. */
function noEffect(layers: readonly Layer[], material: Material, host: Object3D | Material | undefined): void {
  for (const layer of layers) {
    const { lacks } = layer[TECHNIQUE]
    const lack = lacks?.(material, layer as never)
    if (!lack || reviewed.has(layer)) continue
    reviewed.add(layer)
    const reached = host && 'isObject3D' in host ? materialsUnder(host, layer) : [material]
    if (reached.length && reached.every((each) => lacks!(each, layer as never)))
      layer[STATE].warn('no effect', `it can't affect this ${material.type}, which has no ${lack}.`)
  }
}

const reviewedNames = /* @__PURE__ */ new WeakMap<Layer, string>()

/** Warns of names in `only` or `except` that match nothing. It waits for the meshes that mount along with `mesh`. */
function noMatch(layer: Layer, mesh: Mesh): void {
  if (layer[LOOK]) noMatch(layer[LOOK], mesh)
  const { values } = layer[STATE]
  if (values.only === undefined && values.except === undefined) return
  const names = `${values.only}|${values.except}`
  if (reviewedNames.get(layer) === names) return
  reviewedNames.set(layer, names)
  queueMicrotask(() => {
    const owner = ownerOf(mesh, layer)?.object
    let root: Object3D = owner ?? mesh
    while (!owner && root.parent) root = root.parent
    const pairs: [Mesh, Material][] = []
    const there = new Set<string>()
    root.traverse((node) => {
      const materials = isDrawn(node) ? [node.material].flat() : []
      const reached = materials.filter((material) => material && (owner || ownLayersOf(material).includes(layer)))
      for (const material of reached) pairs.push([node as Mesh, material])
      if (reached.length || (owner && node !== owner && materialsUnder(node, layer).length))
        for (const { name } of [node, ...reached]) if (name) there.add(name)
    })
    for (const prop of ['only', 'except']) {
      const wanted = [values[prop] as Selector | undefined].flat()
      // A function or an object may well leave out all meshes for a while.
      const lost = wanted.filter(
        (name) =>
          (typeof name === 'string' || name instanceof RegExp) && !pairs.some((pair) => matches(name, layer, ...pair)),
      )
      if (!lost.length || !pairs.length) continue
      const list = [...there].slice(0, MOST_LISTED).join(', ') + (there.size > MOST_LISTED ? ' and more' : '')
      const found = list ? `There are: ${list}.` : 'No mesh or material here has a name.'
      layer[STATE].warn(`${prop} ${lost}`, `${prop} names ${lost.join(', ')}, which matches nothing. ${found}`)
    }
  })
}

declare const process: { env: { NODE_ENV?: string } }

/** Unset in production. Bundlers know the second test, and then drop this file. */
export const hints =
  /* @__PURE__ */ isDev() && process.env.NODE_ENV !== 'production' ? { noMesh, noEffect, noMatch } : undefined
