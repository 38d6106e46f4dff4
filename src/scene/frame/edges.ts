import type { Material, Mesh } from 'three'
import type { Edges } from '../../core/definition.js'
import { TECHNIQUE, type Layer } from '../../core/layer.js'
import { reads } from './seen.js'

/** What some layers ask of the edges. The reaches are in frame heights. */
export interface Search extends Required<Omit<Edges, 'withRoom'>> {
  roomReach: number
}

/** Unset if none of the layers reads edges on this mesh. Of two that disagree, the later decides. */
export function searchOf(layers: readonly Layer[], mesh: Mesh, material: Material): Search | undefined {
  let search: Search | undefined
  for (const layer of layers) {
    const { edges = (): Edges => ({}) } = layer[TECHNIQUE]
    const given = reads(layer, 'edges') && edges(layer as never, mesh, material)
    if (!given) continue
    search ??= { reach: 0, roomReach: 0, creaseAngle: 0.7, borders: 'none' }
    const { reach = 0.02, withRoom, creaseAngle = search.creaseAngle, borders = search.borders } = given
    const roomReach = Math.max(search.roomReach, withRoom ? reach : 0)
    search = { reach: Math.max(search.reach, reach), roomReach, creaseAngle, borders }
  }
  return search
}
