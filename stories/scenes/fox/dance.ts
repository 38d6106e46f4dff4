import { restOf, type Bones } from './rig.js'

const hipHeight = restOf('hips').y
const legLength = restOf('thighL').y - restOf('footL').y

/** Poses the fox for a moment of its dance. It dips on every beat, and repeats every two. */
export function dance(bones: Bones, beat: number): void {
  const sway = (lag = 0): number => Math.sin(Math.PI * (beat - lag))
  const dip = (lag = 0): number => 0.5 + 0.5 * Math.cos(2 * Math.PI * (beat - lag))

  // The hips drop by as much as the bent legs shorten, which keeps the standing foot on the floor.
  const crouch = 0.15 + 0.4 * dip()
  bones.hips.position.y = hipHeight - legLength * (1 - Math.cos(crouch))
  bones.hips.rotation.y = 0.15 * sway()
  bones.chest.rotation.set(0.08 * dip(), 0, 0.16 * sway(0.1))
  bones.head.rotation.set(0.12 * dip(0.15) - 0.1, 0.12 * sway(0.2), -0.2 * sway(0.25))
  bones.tail.rotation.set(0.25, 1.15 + 0.15 * sway(0.2), 0, 'YXZ')
  bones.tailMiddle.rotation.set(0.45, 0.2 * sway(0.4), 0)
  bones.tailTip.rotation.set(0.5, 0.3 * sway(0.6), 0)

  for (const [side, sign] of [
    ['L', 1],
    ['R', -1],
  ] as const) {
    const kick = Math.max(sign * sway(), 0) ** 2
    const bend = crouch + 0.6 * kick
    bones[`thigh${side}`].rotation.set(-bend, sign * 0.3, sign * 0.3 * kick, 'YZX')
    bones[`shin${side}`].rotation.x = 2 * bend
    bones[`foot${side}`].rotation.x = -crouch
    bones[`arm${side}`].rotation.set(0, -sign * 0.3, -sign * 0.2 - 0.45 * sway(0.1))
    bones[`forearm${side}`].rotation.z = sign * 0.5 - 0.45 * sway(0.3)
    bones[`ear${side}`].rotation.z = -sign * 0.2 * dip(0.3)
  }
}
