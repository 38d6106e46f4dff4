export { applyLayers } from '../../scene/apply-layers.js'
export { setLayers } from '../../scene/set-layers.js'
export { defineLayer, defineMask } from '../../webgpu/frame.js'
export * from './vanilla.js'
