export { applyLayers, setLayers } from '../../webgl/attach.js'
export { defineLayer, defineMask } from '../../webgl/frame.js'
export * from './vanilla.js'
export { applyLook, Look } from '../../looks/webgl.js'
