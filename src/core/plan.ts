import type { Mesh } from 'three'
import type { Shared } from './intercept.js'
import { TECHNIQUE, type Layer, type Stages } from './layer.js'
import { TUNING } from './tuning.js'

/** What a list of layers asks of a material, at their present modes. */
export interface Plan {
  layers: readonly Layer[]
  parts: Stages[][]
  /** Equal for two plans that can share a program. */
  key: string
  /** The index of the layer whose mask is on view, or -1. */
  maskOnView: number
  movesVertices: boolean
  cutsPixels: boolean
  perMesh: boolean
  attach: Shared<Mesh> | undefined
}

/** What these layers need of a mesh, if anything. */
export const attachOf = (layers: readonly Layer[]): Plan['attach'] =>
  layers.find((layer) => layer[TECHNIQUE].attach)?.[TECHNIQUE].attach

/** Returns `previous` if it still holds. */
export function makePlan(layers: readonly Layer[], previous?: Plan): Plan {
  const key = layers.map((layer) => layer[TECHNIQUE].name + layer[TUNING].programKey).join()
  if (previous?.key === key && layers.every((layer, index) => layer === previous.layers[index])) return previous

  const parts = layers.map((layer) => layer[TECHNIQUE].shader(layer as never))
  const has = (stage: keyof Stages): boolean => parts.some((list) => list.some((part) => part[stage]))
  const maskOnView = layers.findLastIndex((layer) => layer[TUNING].values.view === 'mask')
  return {
    layers,
    parts,
    key,
    maskOnView,
    movesVertices: has('vertex'),
    cutsPixels: maskOnView < 0 && (has('sample') || has('coverage')),
    attach: attachOf(layers),
    perMesh: layers.some((layer) => layer[TECHNIQUE].perMesh?.(layer as never)),
  }
}

/** Attaches a mesh that is first met in a draw. It stays so, which does nothing once its materials have no layers. */
export function meet({ attach }: Plan, mesh: Mesh): void {
  if (attach && !attach.has(mesh)) attach(mesh)
}
