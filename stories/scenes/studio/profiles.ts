import { LatheGeometry, SplineCurve, Vector2 } from 'three'

/** The outline of a turned shape from bottom to top, as (radius, height), evenly spaced so that its UVs are too. */
export type Profile = Vector2[]

const steps = 96

const through = (...points: [number, number][]): Profile =>
  new SplineCurve(points.map(([radius, height]) => new Vector2(radius, height))).getSpacedPoints(steps)

/** A unit sphere about the origin. */
export const orb: Profile = Array.from({ length: steps + 1 }, (_, step) => {
  const angle = (step / steps) * Math.PI
  return new Vector2(Math.sin(angle), -Math.cos(angle))
})

// prettier-ignore
export const vase: Profile = through(
  [0.3, 0], [0.36, 0.04], [0.37, 0.16], [0.52, 0.6], [0.72, 1.15], [0.72, 1.55], [0.5, 1.85], [0.24, 1.98],
  [0.2, 2.15], [0.31, 2.33], [0.27, 2.36], [0.15, 2.2], [0.1, 2],
)

// prettier-ignore
export const bowl: Profile = through(
  [0.22, 0], [0.25, 0.06], [0.45, 0.2], [0.6, 0.45], [0.57, 0.48], [0.42, 0.26], [0.2, 0.14], [0, 0.12],
)

/** A round slab whose top is at height 0. */
// prettier-ignore
export const plinth: Profile = through(
  [1.4, -0.3], [1.45, -0.27], [1.45, -0.16], [1.45, -0.05], [1.41, -0.005], [1.3, 0], [0.7, 0], [0, 0],
)

/** Turns a profile about the y axis, with the seam at the back. */
export const turn = (profile: Profile): LatheGeometry => new LatheGeometry(profile, 72, Math.PI)
