export { Dusk, items, Menu } from './Menu.js'
export { useChoice } from './useChoice.js'
