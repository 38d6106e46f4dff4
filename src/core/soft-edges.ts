import {
  CustomBlending,
  NoBlending,
  NormalBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ZeroFactor,
  type Material,
} from 'three'
import type { Draw } from './layer.js'

/**
 * Lets an opaque material antialias a cut: MSAA turns alpha into coverage. The colour is written as without
 * blending; alpha is blended, or else the page would show through the canvas along every edge.
 */
const solidCut = {
  alphaToCoverage: true,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: ZeroFactor,
  blendSrcAlpha: OneFactor,
  blendDstAlpha: OneMinusSrcAlphaFactor,
} satisfies Partial<Material>

export const isPlainOpaque = (material: Material): boolean =>
  !material.transparent && material.blending === NormalBlending && !material.alphaToCoverage

/** Returns the values that it replaced. */
export function startSolidCut(material: Material): Partial<Material> {
  const replaced = Object.fromEntries(Object.keys(solidCut).map((key) => [key, material[key as keyof Material]]))
  Object.assign(material, solidCut)
  return replaced
}

/** Whether partial coverage can be drawn. If not, a pixel is either there or gone. */
export const hasSoftEdges = ({ material, multisampled }: Draw): boolean =>
  material.transparent || !material.alphaToCoverage ? material.blending !== NoBlending : multisampled
