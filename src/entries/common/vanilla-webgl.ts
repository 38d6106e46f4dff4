export { applyLayers, setLayers } from '../../webgl/attach.js'
export { defineLayer, defineMask } from '../../webgl/define.js'
export * from './vanilla.js'
