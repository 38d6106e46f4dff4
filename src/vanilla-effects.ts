export { RennetEffect } from './techniques/rennet/effect.js'
export type { RennetOptions as RennetEffectOptions } from './techniques/rennet/parameters.js'
export { rennetEffectPresets } from './techniques/rennet/presets.js'
