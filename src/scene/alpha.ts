import type { Texture } from 'three'
import { isForeign } from './kinds.js'
import { ownerOf } from './owners.js'
import type { Draw, Layer } from '../core/layer.js'
import { mode } from '../core/parameters.js'
import { isPlainOpaque } from './soft-edges.js'

export const alphaMode = /* @__PURE__ */ mode('auto', 'ooze', 'keep')

type Painted = { alphaMap?: Texture | null; opacityNode?: unknown; colorNode?: unknown }

/**
 * Whether a layer cuts by the material's alpha, or leaves it to mean what it does without the layer. Alpha that the user
 * painted is cut. A file's is not, nor a foreign shader's, nor the opacity of an untextured material that a layer merely
 * finds under an object.
 */
export function oozes(layer: { alpha: 'auto' | 'ooze' | 'keep' }, { material, mesh }: Draw): boolean {
  if (layer.alpha !== 'auto') return layer.alpha === 'ooze'
  if (isForeign(material)) return false
  const { alphaMap, opacityNode, colorNode } = material as Painted
  if (alphaMap || opacityNode || colorNode) return true
  // GLTFLoader notes the type of each image that it loads.
  return material.map ? !('mimeType' in material.map.userData) : !ownerOf(mesh, layer as unknown as Layer)
}

/** Whether a texel of low alpha is out of sight: the material blends or tests alpha, or one of its layers cuts by it. */
export function alphaHides(draw: Draw): boolean {
  const { material } = draw
  if (!isPlainOpaque(material) || material.alphaTest > 0 || material.alphaHash) return true
  if ((material as { alphaTestNode?: unknown }).alphaTestNode) return true
  for (const layer of draw.layers) if ('alpha' in layer && oozes(layer as never, draw)) return true
  return false
}
