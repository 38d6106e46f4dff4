// The props that the layer, the effect and the mask share.
import { param, type Panel } from '../../authoring.js'

/** Where the cut is. */
export const cut = {
  /** 0 leaves only the alpha's own ooze, 1 leaves nothing. */
  progress: param.number(0, 0, 1),
  /** Everywhere at once, outwards from `origin`, or along `direction`. */
  shape: param.mode('uniform', 'radial', 'wipe'),
  /** Where a radial dissolve starts. UVs and the screen run from 0 to 1. Unset: the middle. */
  origin: param.optional(param.vector(0.5, 0.5, 0)),
  /** The way that a wipe travels. */
  direction: param.vector(1, 0, 0),
  /** The width of a radial or wiping front, as a share of the way that it travels. */
  spread: param.number(0.35, 0, 2),
  /** Noise cells per unit of space. The screen is one unit high. */
  cells: param.number(32, 1, 160),
  /** How much the noise counts. The cut is at `lerp(threshold, noise, amount)`. */
  amount: param.number(1, 0, 1),
  /** Where the cut is without noise. */
  threshold: param.number(0.5, 0, 1),
  /** Your own tiling noise, in the red channel. It spans 64 cells. Unset: blue noise. */
  noiseMap: param.texture(),
}

export const rim = {
  /** The width of a rim along the cut, as a share of the surface. */
  edgeWidth: param.number(0, 0, 1),
  /** The rim's colour. */
  edgeColor: param.color('#ff6a1a'),
  /** How much light the rim emits. */
  glow: param.number(0, 0, 12),
}

// Declaration files refer to these names. Without one, they would spell the props out again and drop their hover text.
export type CutParameters = Pick<typeof cut, keyof typeof cut>
export type RimParameters = Pick<typeof rim, keyof typeof rim>

export const cutShowIf: Panel<CutParameters>['showIf'] = {
  origin: ({ shape }) => shape === 'radial',
  direction: ({ shape }) => shape === 'wipe',
  spread: ({ shape }) => shape !== 'uniform',
}

const hasRim = ({ edgeWidth }: { edgeWidth?: number | undefined }): boolean => edgeWidth! > 0

export const rimShowIf: Panel<RimParameters>['showIf'] = { edgeColor: hasRim, glow: hasRim }
