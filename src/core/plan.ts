import { constantsOf, type Constants } from './bake.js'
import { TECHNIQUE, type Layer, type LayerOrMask } from './layer.js'
import { STATE } from './parameter-state.js'
import type { Stages } from './stages.js'

/** What a list of layers asks of a material, at their present modes. */
export interface Plan {
  layers: readonly Layer[]
  /** Each layer, followed by its masks. */
  instances: LayerOrMask[]
  parts: Stages[][]
  /** For each layer or mask that is baked. */
  baked: Map<LayerOrMask, Constants>
  /** Equal for two plans that can share a program. */
  key: string
  /** Whether it is for meshes without UVs, which GLSL sees as `RN_HAS_UV`. */
  lacksUv: boolean
  /** The index of the layer whose mask is on view, or -1. */
  maskOnView: number
  movesVertices: boolean
  cutsPixels: boolean
  /** `movesVertices` or `cutsPixels`, so that shadows and other passes need the layers too. */
  changesShape: boolean
  /** Whether it draws into one of the kit's buffers, and not into the frame. */
  writesBuffer: boolean
  shape: unknown
}

/** Returns `previous` if it still holds. */
export function makePlan(layers: readonly Layer[], previous?: Plan, lacksUv = false): Plan {
  const instances = layers.flatMap((layer): LayerOrMask[] => [layer, ...layer.masks])
  const baked: Plan['baked'] = new Map()
  for (const layer of layers)
    for (const each of [layer, ...layer.masks])
      if (layer[STATE].values.bake || each[STATE].values.bake) baked.set(each, constantsOf(each))
  const keyOf = (each: LayerOrMask): string =>
    each[TECHNIQUE].key + each[STATE].programKey + (baked.has(each) ? JSON.stringify(baked.get(each)) : '')
  const key = instances.map(keyOf).join() + lacksUv
  if (previous?.key === key && instances.every((each, index) => each === previous.instances[index])) return previous

  const parts = layers.map((layer) => layer[TECHNIQUE].shader!(layer as never))
  const has = (stage: keyof Stages): boolean => parts.some((list) => list.some((part) => part[stage]))
  const maskOnView = has('output') ? -1 : layers.findLastIndex((layer) => layer[STATE].values.view === 'mask')
  const [movesVertices, cutsPixels] = [has('vertex'), maskOnView < 0 && (has('map') || has('coverage'))]
  return {
    layers,
    instances,
    parts,
    baked,
    key,
    lacksUv,
    maskOnView,
    movesVertices,
    cutsPixels,
    changesShape: movesVertices || cutsPixels,
    writesBuffer: has('output'),
    shape: layers.find((layer) => layer[TECHNIQUE].shape)?.[TECHNIQUE].shape,
  }
}

/** Whether a mesh without UVs needs another program. */
export const readsUv = ({ parts }: Plan): boolean => /RN_HAS_UV/.test(parts.flat().flatMap(Object.values).join())
