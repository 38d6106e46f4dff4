// Small models of the kinds that exporters and packers write. Each draws what its plain twin does.
import * as THREE from 'three'

export const sheet = (width = 1.4, height = 1.4) => new THREE.PlaneGeometry(width, height, 4, 8)

/** Weights each vertex to the bone that `boneAt(y)` names. */
function weighted(geometry, boneAt) {
  const { position } = geometry.attributes
  const each = (values) => Array.from({ length: position.count }, (_, index) => values(position.getY(index))).flat()
  const indices = each((y) => [boneAt(y), 0, 0, 0])
  const weights = each(() => [1, 0, 0, 0])
  geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(indices, 4))
  return geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(weights, 4))
}

/** Stores positions as integers, as gltfpack does. Returns the matrix that unpacks them. */
export function quantisePositions(geometry) {
  const unpack = new THREE.Matrix4().makeScale(1 / 8000, 1 / 8000, 1 / 8000).setPosition(-1, -1.5, -2)
  const floats = geometry.attributes.position.clone().applyMatrix4(unpack.clone().invert())
  const integers = new THREE.Uint16BufferAttribute(Array.from(floats.array, Math.round), 3)
  // WebGPURenderer keys a shader on the attributes' names but not their types, and would reuse the plain twin's.
  geometry.setAttribute('position', integers).setAttribute('packed', integers)
  return unpack
}

/** Stores UVs in 12 of 16 bits, as gltfpack does. Returns a copy of the map, with the transform that unpacks them. */
export function quantiseUvs(geometry, map) {
  const steps = Array.from(geometry.attributes.uv.array, (value) => Math.round((value + 0.25) * 2400))
  geometry.setAttribute('uv', new THREE.BufferAttribute(Uint16Array.from(steps), 2, true))
  const copy = map.clone()
  copy.repeat.setScalar(65535 / 2400)
  copy.offset.setScalar(-0.25)
  return copy
}

/**
 * A skinned sheet with hips and a head, bound as GLTFLoader binds it. `armature` is the transform of the node that holds
 * both. `unpack` is from the vertices as they are stored to the model's space: the inverse bind matrices hold it.
 */
export function rig(material, { geometry = sheet(), armature = new THREE.Matrix4(), store } = {}) {
  weighted(geometry, (y) => +(y > 0.01))
  const unpack = store?.(geometry) ?? new THREE.Matrix4()
  const [model, holder, hips, head] = [new THREE.Group(), new THREE.Group(), new THREE.Bone(), new THREE.Bone()]
  const mesh = new THREE.SkinnedMesh(geometry, material)
  holder.applyMatrix4(armature)
  model.add(holder.add(mesh), hips.translateY(-0.3).add(head.translateY(0.5)))
  holder.attach(hips)
  model.updateMatrixWorld()
  const inverses = [hips, head].map(({ matrixWorld }) => matrixWorld.clone().invert().multiply(unpack))
  mesh.bind(new THREE.Skeleton([hips, head], inverses), new THREE.Matrix4())
  return { model, mesh, hips, head }
}

const turned = new THREE.Matrix4().makeRotationX(Math.PI / 2)
const mixamo = turned.clone().scale(new THREE.Vector3(0.01, 0.01, 0.01))

/** Options for `rig`. */
export const rigKinds = {
  'whose inverse bind matrices undo a small, turned armature': { armature: mixamo },
  'whose inverse bind matrices undo a turned armature': { armature: turned },
  "whose vertices are in its armature's space": {
    armature: mixamo,
    store: (geometry) => geometry.applyMatrix4(mixamo.clone().invert()) && mixamo,
  },
  'whose inverse bind matrices unpack its vertices': { armature: mixamo, store: quantisePositions },
}
