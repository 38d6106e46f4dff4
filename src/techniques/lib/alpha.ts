// What a material's alpha means to the layers that have an `alpha` mode.
import { NormalBlending, type Material } from 'three'
import { param, type Draw } from '../../authoring.js'

export const alphaMode = param.mode('auto', 'ooze', 'keep')

type Painted = Partial<Record<'alphaMap' | 'opacityNode' | 'colorNode' | 'alphaTestNode', unknown>>

/**
 * Whether a layer cuts by the material's alpha, or leaves it to mean what it does without the layer. Alpha that the user
 * painted is cut. A file's is not, nor a custom shader's, nor the opacity of an untextured material that a layer merely
 * finds under an object.
 */
export function oozes(layer: { alpha: unknown }, draw: Draw): boolean {
  if (layer.alpha !== 'auto') return layer.alpha === 'ooze'
  if (draw.isCustom) return false
  const { map, alphaMap, opacityNode, colorNode } = draw.material as Draw['material'] & Painted
  if (alphaMap || opacityNode || colorNode) return true
  // GLTFLoader notes the type of each image that it loads.
  return map ? !('mimeType' in map.userData) : draw.ownLayers.includes(layer)
}

export const isBlended = ({ transparent, blending }: Material): boolean => transparent || blending !== NormalBlending

/** Whether a material's alpha can be anything but 1. */
export function mayBeSoft({ material, isCustom }: Draw): boolean {
  const { map, alphaMap, opacityNode, colorNode, vertexColors, opacity } = material as Draw['material'] & Painted
  return (
    !!(map || alphaMap || opacityNode || colorNode || vertexColors) || opacity < 1 || isBlended(material) || isCustom
  )
}

/** Whether a texel of low alpha is out of sight: the material blends or tests alpha, or one of its layers cuts by it. */
export function alphaHides(draw: Draw): boolean {
  const { alphaTest, alphaHash, alphaToCoverage, alphaTestNode } = draw.material as Material & Painted
  if (isBlended(draw.material) || alphaTest > 0 || alphaHash || alphaToCoverage || alphaTestNode) return true
  for (const layer of draw.layers) if ('alpha' in layer && oozes(layer, draw)) return true
  return false
}
