export { defineLayer, defineMask, Look } from '../../react/webgl/define.js'
export * from './react.js'
