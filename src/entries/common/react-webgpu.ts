export { defineLayer, defineMask, Look } from '../../react/webgpu/define.js'
export * from './react.js'
