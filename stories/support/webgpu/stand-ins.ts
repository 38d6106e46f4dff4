// Storybook gives technique stories this module in place of the three below, so that they follow the renderer switch.
// .storybook/standIns.ts adds a line to it for each of the kit's components.
import * as post from '@react-three/postprocessing'
import * as kit from 'rennet'
import * as effects from 'rennet/effects'
import { either, webgpu } from './either.js'

export * from 'rennet'
export * from 'rennet/effects'

export const defineLayer = (source: never): unknown => either(() => webgpu.defineLayer(source), kit.defineLayer(source))
export const defineMask = (source: never): unknown => either(() => webgpu.defineMask(source), kit.defineMask(source))
export const defineEffect = (source: never): unknown =>
  either(() => webgpu.defineEffect(source), effects.defineEffect(source))

export const Look = either('Look', kit.Look)
export const LookEffects = either('LookEffects', effects.LookEffects)
export const EffectComposer = either('EffectComposer', post.EffectComposer)
export const ViewEffects = either('ViewEffects', effects.ViewEffects)
export const EffectGroup = either('EffectGroup', post.EffectGroup)
export const Bloom = either('Bloom', post.Bloom)
export const ToneMapping = either('ToneMapping', post.ToneMapping)
export const FXAA = either('FXAA', post.FXAA)
export const SMAA = either('SMAA', post.SMAA)
