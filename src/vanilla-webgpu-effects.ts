export { RennetEffect } from './techniques/rennet/nodes.js'
export type { RennetOptions as RennetEffectOptions } from './techniques/rennet/parameters.js'
export { rennetEffectPresets } from './techniques/rennet/presets.js'

export { DissolveEffect } from './techniques/dissolve/nodes.js'
export type { DissolveEffectOptions } from './techniques/dissolve/parameters.js'
export { dissolveEffectPresets } from './techniques/dissolve/presets.js'

export { PointillismEffect } from './techniques/pointillism/nodes.js'
export type { PointillismOptions as PointillismEffectOptions } from './techniques/pointillism/parameters.js'
export { pointillismPresets } from './techniques/pointillism/presets.js'
