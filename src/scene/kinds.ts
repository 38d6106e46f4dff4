import type { Material, Mesh, Object3D } from 'three'

/** Whether a material is of a kind whose steps layers know. Node materials carry the flags of their classic twins. */
export const isStock = (material: Material): boolean =>
  ('isMeshStandardMaterial' in material ||
    'isMeshLambertMaterial' in material ||
    'isMeshBasicMaterial' in material ||
    'isMeshPhongMaterial' in material ||
    'isMeshToonMaterial' in material ||
    'isMeshMatcapMaterial' in material ||
    'isSpriteMaterial' in material) &&
  !('isShaderMaterial' in material)

/** Whether layers have only a material's output to work on: any shader of someone's own, and lines' and points'. */
export const isForeign = (material: Material): boolean =>
  !isStock(material) || !!(material as { fragmentNode?: unknown }).fragmentNode

export const isSurface = (object: Object3D): boolean => 'isMesh' in object || 'isSprite' in object

/** Lines and points count as meshes wherever the difference doesn't matter. */
export const isDrawn = (object: Object3D): object is Mesh =>
  isSurface(object) || 'isLine' in object || 'isPoints' in object

/** Whether lamps light it. */
export const isLit = (material: Material): boolean => 'emissive' in material
