// Warnings about layers that have nothing to work on.
import type { Material, Object3D } from 'three'
import { TECHNIQUE, type Layer } from './layer.js'
import { takesLayers, takesViews } from './takes-layers.js'
import { TUNING } from './tuning.js'

/** The materials under an object that take layers. */
function materialsUnder(object: Object3D): Material[] {
  const found = new Set<Material>()
  object.traverse((child) => {
    if (takesViews(child)) for (const each of [child.material].flat()) if (each && takesLayers(each)) found.add(each)
  })
  return [...found]
}

/** Whether an object is more than a container, which may be waiting for its meshes. */
const isFilled = (object: Object3D): boolean =>
  'geometry' in object || 'isLight' in object || 'isCamera' in object || object.children.some(isFilled)

function noMesh(object: Object3D, layers: readonly Layer[], hasWaited = false): void {
  if (materialsUnder(object).length || !(hasWaited || isFilled(object))) return
  const advice =
    'instance' in object
      ? 'An <Instance> has no mesh of its own: put the layer under <Instances>.'
      : 'Lines, points and shader materials are passed by. It will reach meshes that arrive later.'
  for (const layer of layers) layer[TUNING].warn('no mesh', `it reaches no mesh under this ${object.type}. ${advice}`)
}

const reviewed = /* @__PURE__ */ new WeakSet<Layer>()

/** Called as a material is first drawn. Under an object, it is enough that a layer can affect one of them. */
function noEffect(layers: readonly Layer[], material: Material, object: Object3D | undefined): void {
  for (const layer of layers) {
    const { lacks } = layer[TECHNIQUE]
    const lack = lacks?.(material)
    if (!lack || reviewed.has(layer)) continue
    reviewed.add(layer)
    if (!object || materialsUnder(object).every(lacks!))
      layer[TUNING].warn('no effect', `it can't affect this ${material.type}, which has no ${lack}.`)
  }
}

const hints = { noMesh, noEffect }

declare const process: { env: { NODE_ENV?: string } }

/** Undefined in a production build, which thereby drops this file. */
export function warnOf(): typeof hints | undefined {
  try {
    return process.env.NODE_ENV === 'production' ? undefined : hints
  } catch {
    // A page that has no bundler has no `process` either.
  }
}
