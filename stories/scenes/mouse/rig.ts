import { Bone, Skeleton, Vector3, type Vector3Tuple } from 'three'

/** Each joint's parent, and where it rests in the model's space. The mouse faces +z, with its feet at 0. */
const joints = {
  hips: [null, [0, 0.38, 0]],
  chest: ['hips', [0, 0.58, 0]],
  head: ['chest', [0, 0.82, 0]],
  earL: ['head', [0.2, 1.26, -0.04]],
  earR: ['head', [-0.2, 1.26, -0.04]],
  armL: ['chest', [0.16, 0.72, 0]],
  armR: ['chest', [-0.16, 0.72, 0]],
  handL: ['armL', [0.4, 0.72, 0]],
  handR: ['armR', [-0.4, 0.72, 0]],
  legL: ['hips', [0.12, 0.36, 0]],
  legR: ['hips', [-0.12, 0.36, 0]],
  cape: ['chest', [0, 0.8, -0.12]],
  hem: ['cape', [0, 0.52, -0.24]],
  tail: ['hips', [0, 0.32, -0.2]],
  tailTip: ['tail', [0, 0.28, -0.6]],
} satisfies Record<string, [string | null, Vector3Tuple]>

export type Joint = keyof typeof joints
export type Bones = Record<Joint, Bone>

/** In the order of the skeleton's bones. */
export const jointNames = Object.keys(joints) as Joint[]

export const restOf = (joint: Joint): Vector3 => new Vector3(...joints[joint][1])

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
