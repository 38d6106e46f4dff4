import { type Material, type Mesh, type Object3D } from 'three'
import { clone } from 'three/addons/utils/SkeletonUtils.js'

/** A copy of a model in another kind of material, with as much of its own as that kind can show. */
export function withMaterial(model: Object3D, Base: new () => Material): Object3D {
  const kept = `name color map vertexColors side transparent opacity alphaTest alphaMap depthWrite flatShading
    normalMap normalScale normalMapType emissive emissiveMap emissiveIntensity`.split(/\s+/)
  function convert(own: Material): Material {
    const material = new Base()
    // A mesh without normals depends on flatShading, which not every kind declares.
    const shared = kept.filter((key) => key in own && (key in material || key === 'flatShading'))
    return Object.assign(material, Object.fromEntries(shared.map((key) => [key, Reflect.get(own, key)])))
  }
  const copy = clone(model)
  copy.traverse((object) => {
    const mesh = object as Mesh
    if (mesh.isMesh) mesh.material = Array.isArray(mesh.material) ? mesh.material.map(convert) : convert(mesh.material)
  })
  return copy
}
