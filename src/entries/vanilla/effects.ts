export * from '../common/effects.js'

export { RennetEffect } from '../../techniques/rennet/effect.js'
export type { RennetEffectOptions } from '../../techniques/rennet/effect-parameters.js'

export { DissolveEffect } from '../../techniques/dissolve/effect.js'
export type { DissolveEffectOptions } from '../../techniques/dissolve/effect-parameters.js'

export { PointillismEffect } from '../../techniques/pointillism/effect.js'
export type { PointillismOptions as PointillismEffectOptions } from '../../techniques/pointillism/parameters.js'
