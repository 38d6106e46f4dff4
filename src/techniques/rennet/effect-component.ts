import { createEffect } from '../../react/create-effect.js'
import { RennetEffect as Effect } from './effect.js'
import type { RennetOptions } from './parameters.js'

/** Curdles the lit colours of the whole frame. After Zoë Sparks. */
export const RennetEffect = /* @__PURE__ */ createEffect<RennetOptions, Effect>('RennetEffect', () => new Effect())
export type RennetEffect = Effect
export type RennetEffectProps = RennetOptions
