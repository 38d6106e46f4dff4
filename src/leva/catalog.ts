import type { Parameters } from '../core/parameters.js'
import sharedMeanings from '../core/shared-parameters.ts?meanings'
import { rennetParameters } from '../techniques/rennet/parameters.js'
import rennetMeanings from '../techniques/rennet/parameters.ts?meanings'
import { rennetEffectPresets, rennetPresets } from '../techniques/rennet/presets.js'
import { dissolveEffectParameters, dissolveParameters } from '../techniques/dissolve/parameters.js'
import dissolveMeanings from '../techniques/dissolve/parameters.ts?meanings'
import { dissolveEffectPresets, dissolvePresets } from '../techniques/dissolve/presets.js'
import { breatheParameters } from '../techniques/breathe/parameters.js'
import breatheMeanings from '../techniques/breathe/parameters.ts?meanings'
import { breathePresets } from '../techniques/breathe/presets.js'
import { iridescentParameters } from '../techniques/iridescent/parameters.js'
import iridescentMeanings from '../techniques/iridescent/parameters.ts?meanings'
import { iridescentPresets } from '../techniques/iridescent/presets.js'
import { swayParameters, windParameters } from '../techniques/sway/parameters.js'
import swayMeanings from '../techniques/sway/parameters.ts?meanings'
import { swayPresets } from '../techniques/sway/presets.js'
import { pointillismParameters } from '../techniques/pointillism/parameters.js'
import pointillismMeanings from '../techniques/pointillism/parameters.ts?meanings'
import { pointillismPresets } from '../techniques/pointillism/presets.js'
import { recolorParameters } from '../techniques/recolor/parameters.js'
import recolorMeanings from '../techniques/recolor/parameters.ts?meanings'
import { recolorPresets } from '../techniques/recolor/presets.js'
import { colorNoiseParameters } from '../techniques/color-noise/parameters.js'
import colorNoiseMeanings from '../techniques/color-noise/parameters.ts?meanings'
import { colorNoisePresets } from '../techniques/color-noise/presets.js'

export interface Entry<P extends Parameters = Parameters> {
  parameters: P
  presets: Record<string, object>
  meanings: Record<string, string>
}

const entry = <P extends Parameters>(
  parameters: P,
  presets: Entry['presets'],
  meanings: Entry['meanings'],
): Entry<P> => ({
  parameters,
  presets,
  meanings: { ...sharedMeanings, ...meanings },
})

const rennet = entry(rennetParameters, rennetPresets, rennetMeanings)
const dissolve = entry(dissolveParameters, dissolvePresets, dissolveMeanings)
const breathe = entry(breatheParameters, breathePresets, breatheMeanings)
const iridescent = entry(iridescentParameters, iridescentPresets, iridescentMeanings)
const sway = entry(swayParameters, swayPresets, swayMeanings)
const recolor = entry(recolorParameters, recolorPresets, recolorMeanings)
const colorNoise = entry(colorNoiseParameters, colorNoisePresets, colorNoiseMeanings)

/** What controls and prop tables need to know about each component. */
export const catalog = {
  RennetMaterial: rennet,
  RennetLayer: rennet,
  RennetEffect: entry(rennetParameters, rennetEffectPresets, rennetMeanings),
  DissolveMaterial: dissolve,
  DissolveLayer: dissolve,
  DissolveEffect: entry(dissolveEffectParameters, dissolveEffectPresets, dissolveMeanings),
  BreatheMaterial: breathe,
  BreatheLayer: breathe,
  IridescentMaterial: iridescent,
  IridescentLayer: iridescent,
  SwayMaterial: sway,
  SwayLayer: sway,
  Wind: entry(windParameters, {}, swayMeanings),
  RecolorMaterial: recolor,
  RecolorLayer: recolor,
  PointillismEffect: entry(pointillismParameters, pointillismPresets, pointillismMeanings),
  ColorNoiseMaterial: colorNoise,
  ColorNoiseLayer: colorNoise,
}
