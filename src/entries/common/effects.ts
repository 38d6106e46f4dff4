// What all four effect entries have, as it is.
export { rennetEffectPresets } from '../../techniques/rennet/presets.js'
export { dissolveEffectPresets } from '../../techniques/dissolve/presets.js'
export { pointillismPresets } from '../../techniques/pointillism/presets.js'
