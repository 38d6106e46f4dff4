import type { Material, Mesh } from 'three'
import { dropHiddenHits } from './click-through.js'
import { keepInView } from './culling.js'
import { shared } from './intercept.js'
import { rememberMaterials } from './swaps.js'

/**
 * Makes a mesh's shadows, passes and culling follow the layers of whichever materials it has. Without this its culling,
 * and passes that swap its material, follow only once it has been drawn. Returns the undo.
 */
export const followShape = /* @__PURE__ */ shared((mesh: Mesh, material?: Material) => [
  ...keepInView(mesh),
  rememberMaterials(mesh, material),
  dropHiddenHits(mesh),
])
