import { Layer, TECHNIQUE, type Backend, type LayerOrMask } from './layer.js'
import { describe, STATE } from './parameter-state.js'
import { wrongRenderer } from './wrong-renderer.js'

/** The most layers on one material, or over one mesh. */
const MOST_LAYERS = 32

/** Such as "7 × IridescentLayer and SwayLayer". */
export function listLayers(layers: readonly Layer[]): string {
  const names = layers.map((layer) => layer[TECHNIQUE].name)
  const counts = [...new Set(names)].map((name) => `${names.filter((other) => other === name).length} × ${name}Layer`)
  return counts.join(', ').replace(/\b1 × /g, '')
}

/** Throws unless a layer or a mask has code for this renderer. */
export function checkBody(instance: LayerOrMask, wanted: Backend): void {
  const { backend, shader } = instance[TECHNIQUE]
  const { label } = instance[STATE]
  if (backend !== wanted) throw wrongRenderer(label, backend.nodes)
  if (!shader) throw new Error(`${label} has no glsl body, which WebGLRenderer needs. Add one to its definition.`)
}

/** Throws unless `layers` can be drawn together, and with each of `others`, the lists that are there already. */
export function checkStack(caller: string, layers: readonly Layer[], others: (readonly Layer[])[] = [[]]): void {
  if (!Array.isArray(layers)) throw new Error(`${caller} takes an array of layers, not ${describe(layers)}.`)
  const bad = layers.findIndex((layer) => !(layer instanceof Layer))
  const fix = "Make one with `new`, from 'rennet/vanilla'."
  if (bad >= 0) throw new Error(`${caller}: item ${bad} is ${describe(layers[bad])}, not a layer. ${fix}`)
  for (const list of others) {
    // A list that is being replaced is still there, and shares most of its layers with the new one.
    const all = [...list.filter((layer) => !layers.includes(layer)), ...layers]
    for (const layer of all) checkBody(layer, all[0][TECHNIQUE].backend)
    for (const { [TECHNIQUE]: technique } of layers) {
      const { name, mostOnMesh = Infinity } = technique
      const count = all.filter((layer) => layer[TECHNIQUE] === technique).length
      if (count > mostOnMesh) throw new Error(`${name}: a mesh takes at most ${mostOnMesh}, not ${count}. Remove some.`)
    }
    // A layer that draws a line has a shader of its own, so it doesn't count towards the limit.
    const stacked = all.filter((layer) => !layer[TECHNIQUE].line)
    if (stacked.length > MOST_LAYERS) {
      const cause = `a stack holds at most ${MOST_LAYERS} layers, and this one has ${stacked.length}`
      throw new Error(`${listLayers(stacked)}: ${cause}. Remove some.`)
    }
  }
}
