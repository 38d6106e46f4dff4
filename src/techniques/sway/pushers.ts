import { Vector3 } from 'three'
import type { Parameter } from '../../authoring.js'
import { isTarget, objectOf, type Target } from '../../core/target.js'

/** shaders/sway.glsl has room for this many. */
export const MOST_PUSHERS = 8

export const objects: Parameter<readonly Target[], readonly Target[]> = {
  kind: 'objects',
  default: [],
  accepts: `a list of up to ${MOST_PUSHERS} objects, or refs to them`,
  parse: (input) =>
    Array.isArray(input) && input.length <= MOST_PUSHERS && input.every(isTarget) ? [...input] : undefined,
}

const point = new Vector3()
export const positions = new Float32Array(3 * MOST_PUSHERS)

/** Writes the pushers that exist to `positions`, and returns how many do. */
export function locatePushers({ pushers }: { pushers: readonly Target[] }): number {
  let count = 0
  for (const pusher of pushers)
    objectOf(pusher)
      ?.getWorldPosition(point)
      .toArray(positions, 3 * count++)
  return count
}
