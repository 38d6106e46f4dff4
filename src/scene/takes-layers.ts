import type { Material, Mesh, Object3D, Sprite } from 'three'

const kinds = ['Basic', 'Lambert', 'Phong', 'Standard', 'Toon', 'Matcap']

/** Whether a material is of a kind that takes layers. Node materials carry the flags of their classic twins. */
export function takesLayers(material: Material): boolean {
  const flags = material as unknown as Record<string, boolean | undefined>
  return !flags.isShaderMaterial && (!!flags.isSpriteMaterial || kinds.some((kind) => flags[`isMesh${kind}Material`]))
}

export const takesViews = (object: Object3D): object is Mesh => (object as Mesh).isMesh || (object as Sprite).isSprite

/** Whether lamps light it. */
export const isLit = (material: Material): boolean => 'emissive' in material
