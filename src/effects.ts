'use client'

export * from './techniques/rennet/effect-component.js'
export { rennetEffectPresets } from './techniques/rennet/presets.js'

export * from './techniques/dissolve/effect-component.js'
export { dissolveEffectPresets } from './techniques/dissolve/presets.js'

export * from './techniques/pointillism/effect-component.js'
export { pointillismPresets } from './techniques/pointillism/presets.js'
