export { defineLayer, defineMask } from '../../react/webgpu/define.js'
export * from './react.js'
