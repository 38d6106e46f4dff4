export { drawRanger } from './art.js'
export { Proofs } from './Proofs.js'
export { Yard } from './Yard.js'
