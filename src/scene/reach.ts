import type { Material, Mesh } from 'three'
import { TECHNIQUE, type Layer } from '../core/layer.js'
import { STATE } from '../core/parameter-state.js'
import { isForeign } from './kinds.js'
import { ownerOf } from './owners.js'

const shaping = /* @__PURE__ */ new WeakMap<object, boolean>()

function movesOrCuts(layer: Layer): boolean {
  const technique = layer[TECHNIQUE]
  if (!shaping.has(technique))
    shaping.set(
      technique,
      technique.shader!(layer as never).some(({ vertex, coverage }) => vertex || coverage),
    )
  return shaping.get(technique)!
}

/**
 * Whether a layer further up leaves a foreign material alone. One that only colours does, so that a sky or a grid stays
 * as it is, unless its `only` names it. One that moves or cuts doesn't, since that would leave a ghost.
 */
export const passesBy = (layer: Layer, mesh: Mesh, material: Material): boolean =>
  isForeign(material) &&
  layer[STATE].values.only === undefined &&
  !movesOrCuts(layer) &&
  (ownerOf(mesh, layer)?.object ?? mesh) !== mesh
