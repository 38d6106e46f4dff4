export { applyLayers } from '../../scene/apply-layers.js'
export { setLayers } from '../../scene/set-layers.js'
export { defineLayer, defineMask } from '../../webgpu/define.js'
export * from './vanilla.js'
