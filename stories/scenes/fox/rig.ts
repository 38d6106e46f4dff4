import { Bone, Skeleton, Vector3, type Vector3Tuple } from 'three'

/** Each joint's parent, and where it rests in the model's space. The fox faces +z, with its feet at 0. */
const joints = {
  hips: [null, [0, 0.62, 0]],
  chest: ['hips', [0, 0.95, 0]],
  head: ['chest', [0, 1.25, 0]],
  earL: ['head', [0.24, 1.78, 0]],
  earR: ['head', [-0.24, 1.78, 0]],
  armL: ['chest', [0.18, 1.08, 0]],
  armR: ['chest', [-0.18, 1.08, 0]],
  forearmL: ['armL', [0.46, 1.08, 0]],
  forearmR: ['armR', [-0.46, 1.08, 0]],
  thighL: ['hips', [0.15, 0.58, 0]],
  thighR: ['hips', [-0.15, 0.58, 0]],
  shinL: ['thighL', [0.15, 0.32, 0]],
  shinR: ['thighR', [-0.15, 0.32, 0]],
  footL: ['shinL', [0.15, 0.06, 0]],
  footR: ['shinR', [-0.15, 0.06, 0]],
  tail: ['hips', [0, 0.62, -0.2]],
  tailMiddle: ['tail', [0, 0.62, -0.6]],
  tailTip: ['tailMiddle', [0, 0.62, -1]],
} satisfies Record<string, [string | null, Vector3Tuple]>

export type Joint = keyof typeof joints
export type Bones = Record<Joint, Bone>

/** In the order of the skeleton's bones. */
export const jointNames = Object.keys(joints) as Joint[]

export const restOf = (joint: Joint): Vector3 => new Vector3(...joints[joint][1])

/** A skeleton at rest. Each dancer needs its own. */
export function createRig(): { bones: Bones; skeleton: Skeleton } {
  const bones = {} as Bones
  for (const name of jointNames) {
    const parent = joints[name][0] as Joint | null
    bones[name] = Object.assign(new Bone(), { name })
    bones[name].position.copy(restOf(name))
    if (!parent) continue
    bones[name].position.sub(restOf(parent))
    bones[parent].add(bones[name])
  }
  bones.hips.updateMatrixWorld(true)
  return { bones, skeleton: new Skeleton(Object.values(bones)) }
}
