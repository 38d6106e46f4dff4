export { Ball } from './Ball.js'
export { Field, trees } from './Field.js'
export { BLADES, Flowers, Grass } from './Grass.js'
export { Tree } from './Tree.js'
