import { Matrix4, Quaternion, Vector3, type Object3D, type SkinnedMesh } from 'three'
import { boundsOf, poseOf } from './bounds.js'

const depthOf = ({ parent }: Object3D): number => (parent ? 1 + depthOf(parent) : 0)

const upOf = (space: Matrix4): Vector3 => new Vector3().setFromMatrixColumn(space, 1)

/** The spaces that exporters write a skin's vertices in: the mesh's own, or that of a node above it. */
function* spacesOf(mesh: SkinnedMesh): Generator<Matrix4> {
  yield new Matrix4()
  const toAncestor = new Matrix4()
  for (let node: Object3D | null = mesh; node; node = node.parent)
    yield toAncestor.premultiply(node.matrix).clone().invert().multiply(mesh.bindMatrix)
}

/**
 * From a skinned mesh's geometry to the mesh's own space, in the bind pose. It is unknown while the rig is scaled to 0.
 *
 * three doesn't store that matrix, and the root bone, which has it, may be in the middle of a clip. But a clip doesn't
 * scale the root, and seldom turns it far. So this takes the usual space that the root's present pose is nearest to.
 */
export function bindPoseOf(mesh: SkinnedMesh): Matrix4 | undefined {
  const { bones, boneInverses } = mesh.skeleton
  const depths = bones.map(depthOf)
  const root = depths.indexOf(Math.min(...depths))
  const pose = poseOf(mesh, root, new Matrix4())
  if (!pose.determinant()) return

  const joint = new Vector3().setFromMatrixPosition(boneInverses[root].clone().multiply(mesh.bindMatrix).invert())
  const size = boundsOf(mesh.geometry).getSize(new Vector3()).length() || 1
  const [turn, scale] = [new Quaternion(), new Vector3()]
  let best = { cost: Infinity, space: pose, zoom: 1 }
  for (const space of spacesOf(mesh)) {
    const difference = space.clone().invert().multiply(pose)
    difference.decompose(new Vector3(), turn, scale)
    const zoom = Math.cbrt(Math.abs(difference.determinant()))
    const fits = Math.abs(zoom - 1) < 0.2
    const shift = joint.clone().applyMatrix4(difference).distanceTo(joint) / size
    const cost = turn.normalize().angleTo(new Quaternion()) + (fits ? Math.min(shift, 1) : 10)
    // A space that is upright like the last may be just the user's placing of the model, so only an exact match takes it.
    const upright = upOf(space).angleTo(upOf(best.space)) < 0.1
    const margin = cost < 0.01 ? 0 : upright ? 5 : 0.05
    if (zoom && cost < best.cost - margin) best = { cost, space, zoom: fits ? 1 : zoom }
  }
  if (best.zoom === 1) return best.space

  // No space has the right scale: the vertices are quantised, and the inverse bind matrices unpack them.
  const { space, zoom } = best
  space.scale(scale.setScalar(zoom)).setPosition(0, 0, 0)
  return space.setPosition(joint.clone().applyMatrix4(pose).sub(joint.applyMatrix4(space)))
}
