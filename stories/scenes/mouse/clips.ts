import { AnimationClip, MathUtils, QuaternionKeyframeTrack, VectorKeyframeTrack } from 'three'
import { times } from '../../support/parts.js'
import { createRig, jointNames, restOf, type Bones } from './rig.js'

const KEYS = 25
const { lerp, smoothstep } = MathUtils

/** Each is 0 at rest. `stride` and `swing` go up to 1, and the others are waves from -1 to 1. */
type Motion = Partial<Record<'stride' | 'swing' | 'step' | 'breath' | 'wind' | 'wag', number>>

function pose(bones: Bones, { stride = 0, swing = 0, step = 0, breath = 0, wind = 0, wag = 0 }: Motion): void {
  const flutter = wind * (0.05 + 0.15 * stride)
  // The arm draws back, cuts from right to left, and returns.
  const striking = smoothstep(swing, 0, 0.15) - smoothstep(swing, 0.7, 1)
  const cut = lerp(-1, 1, smoothstep(swing, 0.2, 0.5))

  bones.hips.position.y = restOf('hips').y + 0.08 * Math.abs(step) + 0.008 * breath - 0.04 * striking
  bones.hips.rotation.set(0.18 * stride, 0.12 * step + 0.35 * striking * cut, 0)
  bones.chest.rotation.set(0.02 * breath + 0.15 * striking, -0.25 * step + 0.5 * striking * cut, 0)
  bones.head.rotation.set(-0.1 - 0.12 * stride, 0.12 * step - 0.55 * striking * cut, 0.05 * (1 - stride))
  bones.legL.rotation.set(0.95 * step - 0.4 * striking, 0.25, 0.1)
  bones.legR.rotation.set(-0.95 * step + 0.4 * striking, -0.25, -0.1)
  bones.armL.rotation.set(0, -0.45 + 0.4 * step, -0.7, 'YXZ')
  bones.handL.rotation.set(0, -0.3, 0.6)
  bones.armR.rotation.set(
    0,
    lerp(0.2 + 0.4 * step, 0.7 + 1.1 * cut, striking),
    lerp(0.5 + 0.03 * breath, 0.1, striking),
    'YXZ',
  )
  bones.handR.rotation.z = lerp(0.05, 1.4, striking)
  bones.earL.rotation.x = bones.earR.rotation.x = -0.25 * Math.abs(step) - 0.03 * breath
  bones.cape.rotation.set(0.1 + 0.6 * stride, 0, -0.3 * (1 - stride) + flutter)
  bones.hem.rotation.set(0.1 + 1.5 * flutter, 0, -0.15 * (1 - stride))
  bones.tail.rotation.y = 0.9 * (1 - stride) + 0.3 * step + 0.1 * breath
  bones.tailTip.rotation.y = 0.3 * wag
}

/** Samples a motion into keyframes. `phase` runs from 0 to 1. */
function record(name: string, seconds: number, motionAt: (phase: number) => Motion): AnimationClip {
  const keys = times(KEYS, (key) => (seconds * key) / (KEYS - 1))
  const poses = keys.map((time) => {
    const { bones } = createRig()
    pose(bones, motionAt(time / seconds))
    return bones
  })
  const bob = poses.flatMap(({ hips }) => hips.position.toArray())
  const turns = jointNames.map((joint) => {
    const values = poses.flatMap((bones) => bones[joint].quaternion.toArray())
    return new QuaternionKeyframeTrack(`${joint}.quaternion`, keys, values)
  })
  return new AnimationClip(name, seconds, [new VectorKeyframeTrack('hips.position', keys, bob), ...turns])
}

const wave = (phase: number): number => Math.sin(2 * Math.PI * phase)

/** Each ends as it begins. */
export const createClips = (): AnimationClip[] => [
  record('Idle', 2.4, (phase) => ({ breath: wave(phase), wind: wave(3 * phase), wag: wave(phase - 0.16) })),
  record('Run', 0.48, (phase) => ({ stride: 1, step: wave(phase), wind: wave(phase + 0.25), wag: wave(phase - 0.2) })),
  record('Strike', 0.6, (swing) => ({ swing })),
]
