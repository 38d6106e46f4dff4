import { TECHNIQUE, type Layer, type ShaderPart } from './layer.js'
import { TUNING } from './tuning.js'

/** What a list of layers asks of a material, at their present modes. */
export interface Plan {
  layers: readonly Layer[]
  parts: ShaderPart[][]
  /** Equal for two plans that can share a program. */
  key: string
  /** The index of the layer whose mask is on view, or -1. */
  maskOnView: number
  movesVertices: boolean
  cutsPixels: boolean
  perMesh: boolean
}

/** Returns `previous` if it still holds. */
export function makePlan(layers: readonly Layer[], previous?: Plan): Plan {
  const key = layers.map((layer) => layer[TECHNIQUE].name + layer[TUNING].programKey).join()
  if (previous?.key === key && layers.every((layer, index) => layer === previous.layers[index])) return previous

  const parts = layers.map((layer) => layer[TECHNIQUE].shader(layer as never))
  const has = (stage: keyof ShaderPart): boolean => parts.some((list) => list.some((part) => part[stage]))
  const maskOnView = layers.findLastIndex((layer) => layer[TUNING].values.view === 'mask')
  return {
    layers,
    parts,
    key,
    maskOnView,
    movesVertices: has('vertex'),
    cutsPixels: maskOnView < 0 && (has('sample') || has('coverage')),
    perMesh: layers.some((layer) => layer[TECHNIQUE].perMesh?.(layer as never)),
  }
}
