'use client'

export { EffectComposer, NodeEffect, type EffectComposerProps, type NodeEffectProps } from './react/webgpu/composer.js'
export * from './react/webgpu/effects.js'

export { rennetEffectPresets } from './techniques/rennet/presets.js'
export { dissolveEffectPresets } from './techniques/dissolve/presets.js'
export { pointillismPresets } from './techniques/pointillism/presets.js'
