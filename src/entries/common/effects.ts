// What all four effects entries have, as it is.
export { describeEffect, param, warnOnce } from '../../authoring.js'
export type { EffectDefinition, Frame, Texels } from '../../authoring.js'
// A user's declaration files need this to name the type of an effect that they export.
export type { EffectParameters } from '../../core/effect-definition.js'
export type { Target } from '../../core/target.js'
export * from './effect-presets.js'
