import { MathUtils, SplineCurve, Vector2, type BufferGeometry } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { createSwimmer, type Surface } from './swim.js'

interface Fin {
  /** Where the rays start: x and y of the first, then of the last. */
  root: [number, number, number, number]
  /** Across the fin: each ray's heading and how far it turns on its way, in radians, and its length. */
  headings: number[]
  turns: number[]
  lengths: number[]
  folds: number
  /** z at the root and at the edge. */
  depth: [number, number]
}

const STEPS = 6

function through(values: number[]): (t: number) => number {
  const [curve, point] = [new SplineCurve(values.map((value) => new Vector2(value))), new Vector2()]
  return (t) => curve.getPoint(t, point).x
}

/** A fan of curved rays, pleated like cloth and frilled at its edge. */
function createFin({ root, headings, turns, lengths, folds, depth }: Fin): BufferGeometry {
  const [heading, turn, length] = [headings, turns, lengths].map(through)
  const surface: Surface = (u, v, target) => {
    const fold = 2 * Math.PI * folds * u + 1.6 * Math.sin(1.9 * folds * u + 1) + 1.8 * v * Math.sin(7 * u + folds)
    const frill = 2.7 * fold + 2 * Math.sin(0.6 * fold)
    const reach = v * length(u) * (1 + v * (0.03 * Math.sin(fold + 1) + 0.008 * Math.sin(frill + 1)))
    const gather = (0.3 * v * Math.cos(fold) + 0.1 * v ** 4 * Math.cos(frill)) / (folds + 2)
    target.set(MathUtils.lerp(root[0], root[2], u), MathUtils.lerp(root[1], root[3], u), MathUtils.lerp(...depth, v))
    const [start, bend] = [heading(u) + gather, turn(u) * v]
    for (let step = 0.5; step < STEPS; step++) {
      target.x += (Math.cos(start + (bend * step) / STEPS) * reach) / STEPS
      target.y += (Math.sin(start + (bend * step) / STEPS) * reach) / STEPS
    }
    target.z += reach * (0.085 * Math.sin(fold) + 0.02 * v ** 4 * Math.sin(frill))
    return (reach / 1.4) ** 2
  }
  const geometry = createSwimmer(surface, Math.ceil(folds * 32), 14)
  // Every fin gets as many rays to a fold.
  const { uv } = geometry.attributes
  for (let i = 0; i < uv.count; i++) uv.setX(i, (uv.getX(i) * folds) / 4)
  return geometry
}

// prettier-ignore
const fins = {
  farVentral: { root: [-0.8, -0.22, -0.68, -0.24], headings: [-1.75, -1.5], turns: [0.9, 0.7], lengths: [1, 0.8, 0.4], folds: 0.7, depth: [-0.05, -0.3] },
  dorsal: { root: [-0.5, 0.27, 0.24, 0.09], headings: [1.25, 1.35, 0.8], turns: [-0.6, -0.6, -0.5], lengths: [0.2, 0.85, 1.2, 1.25, 0.9], folds: 4, depth: [0, -0.35] },
  anal: { root: [-0.66, -0.26, 0.24, -0.12], headings: [-1.5, -1.5, -1.1], turns: [0.5, 0.5, 0.6], lengths: [0.3, 0.8, 1.08, 1.3, 1.1], folds: 5, depth: [0, -0.3] },
  tail: { root: [0.24, -0.12, 0.24, 0.12], headings: [-1.4, -0.55, 0.5, 1.45], turns: [0.45, -0.25, -0.55, -0.55], lengths: [1, 1.5, 1.62, 1.65, 1.62, 1.55, 1.05], folds: 9, depth: [0, 0.2] },
  ventral: { root: [-0.82, -0.22, -0.68, -0.24], headings: [-1.5, -1.3], turns: [0.9, 0.8], lengths: [1.1, 0.85, 0.4], folds: 0.7, depth: [0.06, 0.35] },
  pectoral: { root: [-0.8, -0.14, -0.77, -0.06], headings: [-1.3, -0.1], turns: [0.4, 0.2], lengths: [0.25, 0.42, 0.45, 0.32], folds: 1.6, depth: [0.19, 0.45] },
} satisfies Record<string, Fin>

/** All the fins, from far to near. v runs from root to edge. */
export const createFins = (): BufferGeometry => mergeGeometries(Object.values<Fin>(fins).map(createFin))
