import { DissolveEffect as Dissolve } from '../../techniques/dissolve/nodes.js'
import type { DissolveEffectOptions } from '../../techniques/dissolve/parameters.js'
import { PointillismEffect as Pointillism } from '../../techniques/pointillism/nodes.js'
import type { PointillismOptions } from '../../techniques/pointillism/parameters.js'
import { RennetEffect as Rennet } from '../../techniques/rennet/nodes.js'
import type { RennetOptions } from '../../techniques/rennet/parameters.js'
import { effectFactory } from '../create-effect.js'
import { ComposerContext } from './composer.js'

const createEffect = /* @__PURE__ */ effectFactory(ComposerContext, true)

/** Curdles the lit colours of the whole frame. After Zoë Sparks. */
export const RennetEffect = /* @__PURE__ */ createEffect<RennetOptions, Rennet>(
  'RennetEffect',
  ({ scenePass }) => new Rennet({ input: scenePass }),
)
export type RennetEffect = Rennet
export type RennetEffectProps = RennetOptions

/** A screen transition: eats the frame away to a colour or to another picture. After Greg Lobanov. */
export const DissolveEffect = /* @__PURE__ */ createEffect<DissolveEffectOptions, Dissolve>(
  'DissolveEffect',
  ({ scenePass }) => new Dissolve({ input: scenePass }),
)
export type DissolveEffect = Dissolve
export type DissolveEffectProps = DissolveEffectOptions

/** Paints the distance in dabs, and leaves the foreground crisp. After _Skyward Sword_, Farms and FelixFromOnline. */
export const PointillismEffect = /* @__PURE__ */ createEffect<PointillismOptions, Pointillism>(
  'PointillismEffect',
  ({ scenePass }) => new Pointillism({ input: scenePass }),
)
export type PointillismEffect = Pointillism
export type PointillismEffectProps = PointillismOptions
