export { applyLayers, setLayers } from '../../webgl/attach.js'
export { defineLayer, defineMask } from '../../webgl/define.js'
export { attachShadows } from '../../webgl/shadows.js'
export * from './vanilla.js'
