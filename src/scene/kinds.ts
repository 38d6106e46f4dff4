import type { BufferGeometry, Material, Mesh, Object3D } from 'three'

const flags = /* @__PURE__ */ ['Standard', 'Basic', 'Lambert', 'Phong', 'Toon', 'Matcap'].map(
  (kind) => `isMesh${kind}Material`,
)

/** Whether a material is of a kind whose steps layers know. Node materials carry the flags of their classic twins. */
export const isBuiltIn = (material: Material): boolean =>
  !('isShaderMaterial' in material) && ('isSpriteMaterial' in material || flags.some((flag) => flag in material))

/** Whether layers have only a material's output to work on: any shader of someone's own, and lines' and points'. */
export const isCustom = (material: Material): boolean =>
  !isBuiltIn(material) || !!(material as { fragmentNode?: unknown }).fragmentNode

export const isSurface = (object: Object3D): boolean => 'isMesh' in object || 'isSprite' in object

/** Lines and points count as meshes wherever the difference doesn't matter. */
export const isDrawn = (object: Object3D): object is Mesh =>
  isSurface(object) || 'isLine' in object || 'isPoints' in object

/** Whether lamps light a material. */
export const isLit = (material: Material): boolean => 'emissive' in material

/** A wide line's UVs are those of the one quad that it repeats. */
export const hasUv = (geometry: BufferGeometry): boolean =>
  !!geometry.attributes.uv && !('isLineSegmentsGeometry' in geometry)
