// What all four layer entries have, as it is.
export { param } from '../../core/param.js'
export type { LayerDefinition } from '../../core/layer.js'
export type { MaskDefinition } from '../../core/mask.js'
// A user's declaration files need these to name the type of a layer that they export.
export type { AllMaskParameters, LayerParameters } from '../../core/complete.js'
export type { ColorInput, Parameter, VectorInput } from '../../core/parameters.js'

export { rennetPresets } from '../../techniques/rennet/presets.js'
export { dissolvePresets } from '../../techniques/dissolve/presets.js'
export { breathePresets } from '../../techniques/breathe/presets.js'
export { iridescentPresets } from '../../techniques/iridescent/presets.js'
export { swayPresets } from '../../techniques/sway/presets.js'
export { recolorPresets } from '../../techniques/recolor/presets.js'
export { colorNoisePresets } from '../../techniques/color-noise/presets.js'
export { tintPresets } from '../../techniques/tint/presets.js'
export { pickColor } from '../../techniques/rennet/pick-color.js'
export { randomPalette } from '../../techniques/iridescent/random-palette.js'
