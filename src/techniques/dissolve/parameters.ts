import type { LayerOptions } from '../../core/layer.js'
import { alphaMode } from '../../scene/alpha.js'
import { color, flag, mode, number, optional, texture, vector, type Named } from '../../core/parameters.js'
import { ofLayer, animated } from '../../core/shared-parameters.js'
import { clickThrough } from './click-through.js'

/** Where the cut is. */
const cut = {
  /** 0 leaves only the alpha's own ooze, 1 leaves nothing. */
  progress: number(0, 0, 1),
  /** Everywhere at once, outwards from `origin`, or along `direction`. */
  shape: mode('uniform', 'radial', 'wipe'),
  /** Where a radial dissolve starts. UVs and the screen run from 0 to 1. Unset: the middle. */
  origin: optional(vector(0.5, 0.5, 0)),
  /** The way that a wipe travels. */
  direction: vector(1, 0, 0),
  /** The width of a radial or wiping front, as a share of the way that it travels. */
  spread: number(0.35, 0, 2),
  /** Noise cells per unit of space. The screen is one unit high. */
  cells: number(32, 1, 160),
  /** How much the noise counts. The cut is at `lerp(threshold, noise, amount)`. */
  amount: number(1, 0, 1),
  /** Where the cut is without noise. */
  threshold: number(0.5, 0, 1),
  /** Your own tiling noise, in the red channel. It spans 64 cells. Unset: blue noise. */
  noiseMap: texture(),
}

export type CutParameters = Named<typeof cut>
export const cutParameters: CutParameters = cut

export const common = {
  ...cut,
  /** The width of a rim along the cut, as a share of the surface. */
  edgeWidth: number(0, 0, 1),
  /** The rim's colour. */
  edgeColor: color('#ff6a1a'),
  /** How much light the rim emits. */
  glow: number(0, 0, 12),
}

const layer = /* @__PURE__ */ ofLayer(
  /* @__PURE__ */ animated({
    ...common,
    /** What the pattern sticks to. `'model'` suits whole models: its unit is their height. `'uv'` needs even UVs. */
    space: mode('uv', 'screen', 'object', 'world', 'model'),
    /** `'ooze'` cuts by the material's alpha too, `'keep'` leaves it as it is. `'auto'` keeps a glTF's, and glass. */
    alpha: alphaMode,
    /** Keeps exactly the pixels that it would remove, so that two meshes can trade places. */
    invert: flag(false),
    /** Rays miss a mesh once nothing is left of it. */
    clickThrough,
  }),
)

export type DissolveParameters = Named<typeof layer>
export const dissolveParameters: DissolveParameters = layer

export type DissolveOptions = LayerOptions<DissolveParameters>
