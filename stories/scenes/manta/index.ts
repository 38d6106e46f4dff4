export { Mantas } from './Mantas.js'
export { Sea } from './Sea.js'
export { createSkin } from './skin.js'
