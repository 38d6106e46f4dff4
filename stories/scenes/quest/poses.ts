import { dance } from '../fox/dance.js'
import type { Bones } from '../fox/rig.js'

/** On guard, and breathing. */
export function stand(bones: Bones, seconds: number): void {
  dance(bones, 0)
  const breath = Math.sin(2.4 * seconds)
  bones.chest.rotation.set(0.03 * breath, 0, 0)
  bones.head.rotation.set(-0.08 - 0.03 * breath, 0.15 * Math.sin(0.7 * seconds), 0.04)
  bones.tailMiddle.rotation.y = 0.2 * Math.sin(1.7 * seconds)
  for (const [side, sign] of [
    ['L', 1],
    ['R', -1],
  ] as const) {
    bones[`arm${side}`].rotation.set(0, -sign * 0.3, -sign * (0.6 + 0.04 * breath))
    bones[`forearm${side}`].rotation.set(0, -sign * 0.5, sign * 0.5)
  }
}

/** `stride` goes from 0, standing, to 1. */
export function walk(bones: Bones, seconds: number, stride: number): void {
  stand(bones, seconds)
  const swing = stride * Math.sin(10 * seconds)
  bones.hips.position.y += 0.06 * Math.abs(swing)
  bones.hips.rotation.y = 0.15 * swing
  bones.thighL.rotation.x += 0.7 * swing
  bones.thighR.rotation.x -= 0.7 * swing
  bones.tail.rotation.y *= 1 - stride
}
