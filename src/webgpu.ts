'use client'

export * from './react/webgpu/layers.js'

export type { RennetLayerProps, RennetMaterialProps } from './techniques/rennet/components.js'
export { pickColor } from './techniques/rennet/pick-color.js'
export { rennetPresets } from './techniques/rennet/presets.js'

export type { DissolveLayerProps, DissolveMaterialProps } from './techniques/dissolve/components.js'
export { dissolvePresets } from './techniques/dissolve/presets.js'

export type { BreatheLayerProps, BreatheMaterialProps } from './techniques/breathe/components.js'
export { breathePresets } from './techniques/breathe/presets.js'

export type { IridescentLayerProps, IridescentMaterialProps } from './techniques/iridescent/components.js'
export { iridescentPresets } from './techniques/iridescent/presets.js'
export { randomPalette } from './techniques/iridescent/random-palette.js'
export * from './react/use-audio-levels.js'

export type { SwayLayerProps, SwayMaterialProps } from './techniques/sway/components.js'
export { swayPresets } from './techniques/sway/presets.js'
export { Wind, type WindProps } from './techniques/sway/wind.js'

export type { RecolorLayerProps, RecolorMaterialProps } from './techniques/recolor/components.js'
export { recolorPresets } from './techniques/recolor/presets.js'

export type { ColorNoiseLayerProps, ColorNoiseMaterialProps } from './techniques/color-noise/components.js'
export { colorNoisePresets } from './techniques/color-noise/presets.js'
