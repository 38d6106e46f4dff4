import {
  CustomBlending,
  NoBlending,
  NormalBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ZeroFactor,
  type Material,
} from 'three'
import type { Draw } from '../core/draw.js'

/**
 * Lets an opaque material antialias a cut: MSAA turns alpha into coverage. The colour is written as without
 * blending; alpha is blended, or else the page would show through the canvas along every edge. Only the renderer sees it.
 */
export const opaqueCut = {
  alphaToCoverage: true,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: ZeroFactor,
  blendSrcAlpha: OneFactor,
  blendDstAlpha: OneMinusSrcAlphaFactor,
} satisfies Partial<Material>

export const isPlainOpaque = ({ transparent, blending, alphaToCoverage }: Material): boolean =>
  !transparent && blending === NormalBlending && !alphaToCoverage

/** A custom shader may write any alpha while it is opaque, which would turn into holes. */
export const cutsOpaque = ({ material, isCustom }: Draw): boolean => isPlainOpaque(material) && !isCustom

/** Whether partial coverage can be drawn. If not, a pixel is either there or gone. */
export const hasSoftEdges = ({ material, multisampled, isCustom }: Draw): boolean =>
  isPlainOpaque(material) || (!material.transparent && material.alphaToCoverage)
    ? multisampled && !isCustom
    : material.blending !== NoBlending && (!isCustom || isBlended(material))

const isBlended = ({ blending, premultipliedAlpha }: Material): boolean =>
  blending === NormalBlending && !premultipliedAlpha
