// What both layer entries without React have, as it is.
export type { Layer, LayerClass, LayerOptions } from '../../core/layer.js'
export type { Mask, MaskClass } from '../../core/mask.js'
export { defineMaterial, type MaterialClass, type ShorthandMaterial } from '../../scene/material-class.js'
export { attachShadows } from '../../scene/hooks.js'
export { getLayers } from '../../scene/owners.js'
export type { AppliedLook, LookOptions } from '../../looks/look.js'
export * from './layers.js'
export type * from './options.js'
