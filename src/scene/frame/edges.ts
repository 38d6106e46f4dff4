import type { Material, Mesh } from 'three'
import type { Edges } from '../../core/definition.js'
import { LOOK, looksIn, TECHNIQUE, type Layer } from '../../core/layer.js'
import { STATE } from '../../core/parameter-state.js'
import { reads } from './seen.js'

const strengthOf = (layer: Layer): number => layer[STATE].values.strength as number

/** Whether a layer shows. It doesn't if a later look in `layers` has fully taken over from the layer's look. */
export function shows(layer: Layer, layers: readonly Layer[] = []): boolean {
  const look = layer[LOOK]
  if (!(strengthOf(layer) > 0 || layer[STATE].values.view === 'mask')) return false
  if (!look) return true
  const looks = looksIn(layers)
  const later = looks.slice(looks.indexOf(look) + 1)
  return strengthOf(look) > 0 && !later.some((other) => strengthOf(other) >= 1 && !other.masks.length)
}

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
