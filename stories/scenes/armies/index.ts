export { drawKnight } from './art.js'
export { armies, soldiers } from './muster.js'
export { Plain } from './Plain.js'
export { Ranks } from './Ranks.js'
