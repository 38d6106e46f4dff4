// Storybook gives technique stories this module in place of the three below, so that they follow the renderer switch.
import * as post from '@react-three/postprocessing'
import * as kit from 'rennet'
import * as effects from 'rennet/effects'
import { either } from './either.js'

export * from 'rennet'
export * from 'rennet/effects'

export const RennetMaterial = either('RennetMaterial', kit.RennetMaterial)
export const RennetLayer = either('RennetLayer', kit.RennetLayer)
export const DissolveMaterial = either('DissolveMaterial', kit.DissolveMaterial)
export const DissolveLayer = either('DissolveLayer', kit.DissolveLayer)
export const BreatheMaterial = either('BreatheMaterial', kit.BreatheMaterial)
export const BreatheLayer = either('BreatheLayer', kit.BreatheLayer)
export const IridescentMaterial = either('IridescentMaterial', kit.IridescentMaterial)
export const IridescentLayer = either('IridescentLayer', kit.IridescentLayer)
export const SwayMaterial = either('SwayMaterial', kit.SwayMaterial)
export const SwayLayer = either('SwayLayer', kit.SwayLayer)
export const RecolorMaterial = either('RecolorMaterial', kit.RecolorMaterial)
export const RecolorLayer = either('RecolorLayer', kit.RecolorLayer)
export const ColorNoiseMaterial = either('ColorNoiseMaterial', kit.ColorNoiseMaterial)
export const ColorNoiseLayer = either('ColorNoiseLayer', kit.ColorNoiseLayer)

export const RennetEffect = either('RennetEffect', effects.RennetEffect)
export const DissolveEffect = either('DissolveEffect', effects.DissolveEffect)
export const PointillismEffect = either('PointillismEffect', effects.PointillismEffect)

export const EffectComposer = either('EffectComposer', post.EffectComposer)
export const EffectGroup = either('EffectGroup', post.EffectGroup)
export const Bloom = either('Bloom', post.Bloom)
export const ToneMapping = either('ToneMapping', post.ToneMapping)
export const FXAA = either('FXAA', post.FXAA)
export const SMAA = either('SMAA', post.SMAA)
