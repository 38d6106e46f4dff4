'use client'

export * from './techniques/rennet/components.js'
export { pickColor } from './techniques/rennet/pick-color.js'
export { rennetPresets } from './techniques/rennet/presets.js'

export * from './techniques/dissolve/components.js'
export { dissolvePresets } from './techniques/dissolve/presets.js'

export * from './techniques/breathe/components.js'
export { breathePresets } from './techniques/breathe/presets.js'

export * from './techniques/iridescent/components.js'
export { iridescentPresets } from './techniques/iridescent/presets.js'
export { randomPalette } from './techniques/iridescent/random-palette.js'
export * from './react/use-audio-levels.js'

export * from './techniques/sway/components.js'
export { swayPresets } from './techniques/sway/presets.js'
export { Wind, type WindProps } from './techniques/sway/wind.js'

export * from './techniques/recolor/components.js'
export { recolorPresets } from './techniques/recolor/presets.js'

export * from './techniques/color-noise/components.js'
export { colorNoisePresets } from './techniques/color-noise/presets.js'
