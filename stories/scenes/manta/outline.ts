import { MathUtils, SplineCurve, Vector2 } from 'three'

// The manta seen from above: x runs from the spine (0) to a wing tip (1), and z towards the head.

/** Turns points sorted by x into a smooth function from x to z. */
function edge(xs: number[], zs: number[]): (x: number) => number {
  const points = new SplineCurve(xs.map((x, i) => new Vector2(x, zs[i]))).getPoints(200)
  return (x) => {
    const next = points.findIndex((point, i) => i > 0 && point.x >= x)
    if (next < 0) return zs[zs.length - 1]
    const [a, b] = [points[next - 1], points[next]]
    return MathUtils.mapLinear(x, a.x, b.x, a.y, b.y)
  }
}

export const leadingEdge = edge(
  [0, 0.07, 0.13, 0.165, 0.22, 0.35, 0.55, 0.75, 0.9, 1],
  [0.43, 0.43, 0.42, 0.37, 0.315, 0.27, 0.19, 0.06, -0.09, -0.25],
)

export const trailingEdge = edge(
  [0, 0.05, 0.1, 0.14, 0.24, 0.4, 0.6, 0.8, 0.92, 1],
  [-0.52, -0.505, -0.465, -0.425, -0.345, -0.25, -0.175, -0.17, -0.205, -0.25],
)

/** The stretch of z that the skin covers. Its u is the distance from the spine, so both wings share it. */
export const skinRange = { back: -0.6, front: 0.65 }
