import {
  CustomBlending,
  NoBlending,
  NormalBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  SrcAlphaFactor,
  ZeroFactor,
  type Material,
} from 'three'
import type { Draw } from '../core/draw.js'
import { TECHNIQUE, type Layer } from '../core/layer.js'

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

/** Takes the place of `opaqueCut` under a layer that is `seeThrough`. */
export const seeThrough = {
  alphaToCoverage: false,
  blending: CustomBlending,
  blendSrc: SrcAlphaFactor,
  blendDst: OneMinusSrcAlphaFactor,
  blendSrcAlpha: OneFactor,
  blendDstAlpha: OneMinusSrcAlphaFactor,
} satisfies Partial<Material>

export const isPlainOpaque = ({ transparent, blending, alphaToCoverage }: Material): boolean =>
  !transparent && blending === NormalBlending && !alphaToCoverage

/** A custom shader may write any alpha while it is opaque, which would turn into holes. */
export const cutsOpaque = ({ material, isCustom }: Draw): boolean => isPlainOpaque(material) && !isCustom

const isSeeThrough = (layer: object): boolean => !!(layer as Layer)[TECHNIQUE].seeThrough

export const blendsOpaque = (draw: Draw): boolean => cutsOpaque(draw) && draw.layers.some(isSeeThrough)

/** Whether partial coverage can be drawn. If not, a pixel is either there or gone. */
export function hasSoftEdges(draw: Draw): boolean {
  const { material, multisampled, isCustom } = draw
  return isPlainOpaque(material) || (!material.transparent && material.alphaToCoverage)
    ? (multisampled && !isCustom) || blendsOpaque(draw)
    : material.blending !== NoBlending && (!isCustom || isBlended(material))
}

const isBlended = ({ blending, premultipliedAlpha }: Material): boolean =>
  blending === NormalBlending && !premultipliedAlpha
