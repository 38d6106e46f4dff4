export { Betta } from './Betta.js'
export { PaletteBlend } from './PaletteBlend.js'
export { createRays } from './rays.js'
export { Tank } from './Tank.js'
