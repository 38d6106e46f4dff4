'use client'

import { createEffect } from '../../react/webgpu/create-effect.js'
import * as classes from '../vanilla/webgpu/effects.js'

export * from '../common/effects.js'
export {
  EffectComposer,
  NodeEffect,
  type EffectComposerProps,
  type NodeEffectProps,
} from '../../react/webgpu/composer.js'

/** Curdles the lit colours of the whole frame. After Zoë Sparks. */
export const RennetEffect = /* @__PURE__ */ createEffect<RennetEffectProps, RennetEffect>(
  'RennetEffect',
  ({ scenePass }) => new classes.RennetEffect({ input: scenePass }),
)
export type RennetEffect = classes.RennetEffect
export type RennetEffectProps = classes.RennetEffectOptions

/** A screen transition: eats the frame away to a colour or to another picture. After Greg Lobanov. */
export const DissolveEffect = /* @__PURE__ */ createEffect<DissolveEffectProps, DissolveEffect>(
  'DissolveEffect',
  ({ scenePass }) => new classes.DissolveEffect({ input: scenePass }),
)
export type DissolveEffect = classes.DissolveEffect
export type DissolveEffectProps = classes.DissolveEffectOptions

/** Paints the distance in dabs, and leaves the foreground crisp. After _Skyward Sword_, Farms and FelixFromOnline. */
export const PointillismEffect = /* @__PURE__ */ createEffect<PointillismEffectProps, PointillismEffect>(
  'PointillismEffect',
  ({ scenePass }) => new classes.PointillismEffect({ input: scenePass }),
)
export type PointillismEffect = classes.PointillismEffect
export type PointillismEffectProps = classes.PointillismEffectOptions
