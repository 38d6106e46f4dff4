export { defineLayer, defineMask } from '../../react/webgl/define.js'
export * from './react.js'
