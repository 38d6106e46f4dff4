export { applyLayers } from './core/apply-layers.js'
export type { Layer } from './core/layer.js'
export { setLayers } from './core/set-layers.js'
export { attachShadows } from './core/webgl/shadows.js'
export { getLayers } from './core/stack.js'

export { RennetLayer } from './techniques/rennet/layer.js'
export type { RennetOptions } from './techniques/rennet/parameters.js'
export { pickColor } from './techniques/rennet/pick-color.js'
export { rennetPresets } from './techniques/rennet/presets.js'

export { DissolveLayer } from './techniques/dissolve/layer.js'
export type { DissolveOptions } from './techniques/dissolve/parameters.js'
export { dissolvePresets } from './techniques/dissolve/presets.js'

export { BreatheLayer } from './techniques/breathe/layer.js'
export type { BreatheOptions } from './techniques/breathe/parameters.js'
export { breathePresets } from './techniques/breathe/presets.js'

export { IridescentLayer } from './techniques/iridescent/layer.js'
export type { IridescentOptions } from './techniques/iridescent/parameters.js'
export { iridescentPresets } from './techniques/iridescent/presets.js'
export { randomPalette } from './techniques/iridescent/random-palette.js'

export { SwayLayer } from './techniques/sway/layer.js'
export type { SwayOptions } from './techniques/sway/parameters.js'
export { swayPresets } from './techniques/sway/presets.js'

export { RecolorLayer } from './techniques/recolor/layer.js'
export type { RecolorOptions } from './techniques/recolor/parameters.js'
export { recolorPresets } from './techniques/recolor/presets.js'

export { ColorNoiseLayer } from './techniques/color-noise/layer.js'
export type { ColorNoiseOptions } from './techniques/color-noise/parameters.js'
export { colorNoisePresets } from './techniques/color-noise/presets.js'
