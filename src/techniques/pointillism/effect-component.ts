import { createWebGLEffect } from '../../react/create-webgl-effect.js'
import { PointillismEffect as Effect } from './effect.js'
import type { PointillismOptions } from './parameters.js'

/** Paints the distance in dabs, and leaves the foreground crisp. After _Skyward Sword_, Farms and FelixFromOnline. */
export const PointillismEffect = /* @__PURE__ */ createWebGLEffect<PointillismOptions, Effect>(
  'PointillismEffect',
  ({ camera }) => new Effect({ camera }),
)
export type PointillismEffect = Effect
export type PointillismEffectProps = PointillismOptions
