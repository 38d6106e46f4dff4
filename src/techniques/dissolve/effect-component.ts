import { createWebGLEffect } from '../../react/create-webgl-effect.js'
import { DissolveEffect as Effect } from './effect.js'
import type { DissolveEffectOptions } from './parameters.js'

/** A screen transition: eats the frame away to a colour or to another picture. After Greg Lobanov. */
export const DissolveEffect = /* @__PURE__ */ createWebGLEffect<DissolveEffectOptions, Effect>(
  'DissolveEffect',
  () => new Effect(),
)
export type DissolveEffect = Effect
export type DissolveEffectProps = DissolveEffectOptions
