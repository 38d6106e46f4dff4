// Bounds of geometry, of instances and of a posed skin. Each is measured again only when its data has changed.
import {
  Box3,
  Matrix4,
  Vector3,
  type BatchedMesh,
  type BufferAttribute,
  type BufferGeometry,
  type InstancedMesh,
  type InterleavedBufferAttribute,
  type Mesh,
  type Object3D,
  type SkinnedMesh,
} from 'three'
import { override } from './intercept.js'
import { batchTextures } from './internals.js'

type Attribute = BufferAttribute | InterleavedBufferAttribute

const versionOf = (attribute: Attribute): number => ('data' in attribute ? attribute.data : attribute).version

/** Makes a function that keeps one result for each key, for as long as it is given the same stamp. */
function cached<Key extends object, Value>(measure: (key: Key) => Value): (key: Key, stamp: unknown) => Value {
  const results = new WeakMap<Key, { stamp: unknown; value: Value }>()
  return (key, stamp) => {
    let result = results.get(key)
    if (!result || result.stamp !== stamp) results.set(key, (result = { stamp, value: measure(key) }))
    return result.value
  }
}

const EMPTY = /* @__PURE__ */ new Box3()
const box = /* @__PURE__ */ new Box3()
const matrix = /* @__PURE__ */ new Matrix4()

const ofPositions = /* @__PURE__ */ new WeakMap<Attribute, { version: number; box: Box3 }>()

/** A geometry's bounds, without writing them to it. Once its arrays are freed, they stay as they were last measured. */
export function boundsOf({ boundingBox, boundingSphere, attributes: { position } }: BufferGeometry): Box3 {
  if (boundingBox || !position) return boundingBox ?? EMPTY
  let known = ofPositions.get(position)
  if (!known || (known.version !== versionOf(position) && position.array)) {
    const box = new Box3()
    if (position.array) box.setFromBufferAttribute(position as BufferAttribute)
    else boundingSphere?.getBoundingBox(box)
    ofPositions.set(position, (known = { version: versionOf(position), box }))
  }
  return known.box
}

/** An attribute's `onUpload` may free its array before the mesh's first layered draw, so this measures it first. */
export function measureBeforeUpload({ geometry }: Mesh): void {
  const position = geometry?.attributes.position
  if (position?.array && Object.hasOwn('data' in position ? position.data : position, 'onUploadCallback'))
    boundsOf(geometry)
}

export const hasInstances = (object: Object3D): object is InstancedMesh | BatchedMesh =>
  !!((object as InstancedMesh).isInstancedMesh || (object as BatchedMesh).isBatchedMesh)

/** Changes when an instance has moved, come or gone. */
export function instanceStamp(mesh: InstancedMesh | BatchedMesh): string {
  if ('isInstancedMesh' in mesh) return [mesh.instanceMatrix.version, mesh.count, mesh.geometry.id].join()
  const matrices = batchTextures(mesh).matrices
  return [matrices.id, matrices.version, mesh.instanceCount].join()
}

const ofInstances = /* @__PURE__ */ cached((mesh: InstancedMesh | BatchedMesh) => {
  // The mesh's own box may be one that its user has set.
  const own = mesh.boundingBox
  const { geometry } = mesh
  // three would write the box to the geometry, from arrays that may be gone.
  const undo = 'isInstancedMesh' in mesh ? override(geometry, { boundingBox: boundsOf(geometry) }) : undefined
  mesh.boundingBox = null
  mesh.computeBoundingBox()
  const measured = mesh.boundingBox!
  mesh.boundingBox = own
  undo?.()
  return measured as Box3
})

/** For each bone, the bounds of the vertices that it moves. */
const ofBones = /* @__PURE__ */ cached(({ attributes: { position, skinIndex, skinWeight } }: BufferGeometry) => {
  const boxes: Box3[] = []
  const point = new Vector3()
  for (let vertex = 0; vertex < position.count; vertex++) {
    point.fromBufferAttribute(position, vertex)
    for (let slot = 0; slot < 4; slot++) {
      if (skinWeight.getComponent(vertex, slot))
        (boxes[skinIndex.getComponent(vertex, slot)] ??= new Box3()).expandByPoint(point)
    }
  }
  return boxes
})

export const isSkinned = (object: Object3D): object is SkinnedMesh =>
  !!(object as SkinnedMesh).skeleton?.bones.length && (object as Mesh).geometry.hasAttribute('skinWeight')

/** From a skinned mesh's geometry to the mesh's own space, as one bone now moves it. */
export function poseOf({ skeleton, bindMatrix, bindMatrixInverse }: SkinnedMesh, bone: number, to: Matrix4): Matrix4 {
  return to
    .multiplyMatrices(bindMatrixInverse, skeleton.bones[bone].matrixWorld)
    .multiply(skeleton.boneInverses[bone])
    .multiply(bindMatrix)
}

/** Grows `target` around a mesh as it now stands, with its pose and its instances. `place` maps to the box's space. */
export function expandByMesh(target: Box3, mesh: Mesh, place: Matrix4): void {
  const { position, skinIndex, skinWeight } = mesh.geometry.attributes
  if (isSkinned(mesh) && position.array && skinIndex.array && skinWeight.array) {
    ofBones(mesh.geometry, versionOf(position)).forEach((bounds, bone) => {
      target.union(box.copy(bounds).applyMatrix4(poseOf(mesh, bone, matrix).premultiply(place)))
    })
  } else {
    const bounds = hasInstances(mesh) ? ofInstances(mesh, instanceStamp(mesh)) : boundsOf(mesh.geometry)
    target.union(box.copy(bounds).applyMatrix4(place))
  }
}
