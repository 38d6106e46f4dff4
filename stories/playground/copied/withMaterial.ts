import { type Material, type Mesh, type MeshStandardMaterial, type Object3D } from 'three'
import { clone } from 'three/addons/utils/SkeletonUtils.js'

/** A copy of a model in another kind of material, with the same colours and map. */
export function withMaterial(model: Object3D, Base: new (parameters: object) => Material): Object3D {
  const copy = clone(model)
  copy.traverse((object) => {
    const mesh = object as Mesh<Mesh['geometry'], Material>
    if (!mesh.isMesh) return
    const own = mesh.material as MeshStandardMaterial
    const { color, map, vertexColors, side, transparent, opacity, alphaTest, flatShading } = own
    mesh.material = new Base({ color, map, vertexColors, side, transparent, opacity, alphaTest })
    // A mesh without normals depends on it.
    Object.assign(mesh.material, { flatShading })
  })
  return copy
}
