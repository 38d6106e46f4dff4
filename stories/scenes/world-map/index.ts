export { createMaps, loadMapFont } from './art.js'
export { MapCamera, Sheet } from './Atlas.js'
export { bytesOf, megabytes, sizeOf } from './memory.js'
