'use client'

export * from './techniques/rennet/effect-component.js'
export { rennetEffectPresets } from './techniques/rennet/presets.js'
