// Every mask's definition.
export { textureMaskDefinition } from './texture/definition.js'
export { sphereMaskDefinition } from './sphere/definition.js'
export { planeMaskDefinition } from './plane/definition.js'
export { facingMaskDefinition } from './facing/definition.js'
export { colorMaskDefinition } from './color/definition.js'
export { dissolveMaskDefinition } from './dissolve/definition.js'
export { attributeMaskDefinition } from './attribute/definition.js'
