import { createWebGLEffect } from '../../react/create-webgl-effect.js'
import { RennetEffect as Effect } from './effect.js'
import type { RennetOptions } from './parameters.js'

/** Curdles the lit colours of the whole frame. After Zoë Sparks. */
export const RennetEffect = /* @__PURE__ */ createWebGLEffect<RennetOptions, Effect>('RennetEffect', () => new Effect())
export type RennetEffect = Effect
export type RennetEffectProps = RennetOptions
