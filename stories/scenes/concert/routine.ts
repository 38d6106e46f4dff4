import { CatmullRomCurve3, Vector3 } from 'three'

export interface Pose {
  /** Sideways shifts of the hips and the shoulders, and how far the gown flares. */
  body: Vector3
  /** Angles of the upper arm, the forearm and the hand, in radians outwards from hanging down. */
  left: Vector3
  right: Vector3
}

// prettier-ignore
const keys = [
  { body: [0.09, -0.03, 1], left: [2.65, 3.3, 3.9], right: [1.3, 1.75, 1.35] },
  { body: [0, 0, 0.3], left: [2.4, 2.75, 2.1], right: [2.4, 2.75, 2.1] },
  { body: [-0.09, 0.03, 1], left: [1.3, 1.75, 1.35], right: [2.65, 3.3, 3.9] },
  { body: [-0.04, -0.07, 0.4], left: [0.7, 1, 1.7], right: [1.9, 2.3, 2.7] },
  { body: [0, 0, 0.8], left: [1.15, 2.2, 1.6], right: [1.15, 2.2, 1.6] },
  { body: [0.04, 0.07, 0.4], left: [1.9, 2.3, 2.7], right: [0.7, 1, 1.7] },
]

/** Morph targets blend in straight lines, so a pose between each two keys keeps the arms from shrinking. */
const POSES = 2 * keys.length

function track(part: keyof Pose): Vector3[] {
  const points = keys.map((key) => new Vector3().fromArray(key[part]))
  return new CatmullRomCurve3(points, true, 'catmullrom').getPoints(POSES)
}

const [body, left, right] = [track('body'), track('left'), track('right')]

/** A dance that ends where it begins. */
export const routine: Pose[] = Array.from({ length: POSES }, (_, index) => ({
  body: body[index],
  left: left[index],
  right: right[index],
}))
