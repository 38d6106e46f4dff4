'use client'

export * from './techniques/rennet/components.js'
export { pickColor } from './techniques/rennet/pick-color.js'
export { rennetPresets } from './techniques/rennet/presets.js'
