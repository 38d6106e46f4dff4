// The kinds of prop that a definition can declare. The entries export this file as `param`.
export { color, flag, mode, number, optional, texture, vector } from './parameters.js'
export { palette } from './palette.js'
export { objects, target } from './target.js'
