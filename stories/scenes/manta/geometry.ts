import { BufferAttribute, type BufferGeometry, CatmullRomCurve3, MathUtils, Vector3 } from 'three'
import { ParametricGeometry } from 'three/addons/geometries/ParametricGeometry.js'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { leadingEdge, skinRange, trailingEdge } from './outline.js'

const TURN = 2 * Math.PI

/** Both wings and the trunk: an aerofoil swept from tip to tip. */
function createDisc(): BufferGeometry {
  const surface = (across: number, around: number, target: Vector3): void => {
    const side = across * 2 - 1
    const x = Math.abs(side) ** 1.25
    const chord = 0.5 + 0.5 * Math.cos(around * TURN)
    const trunk = 0.07 * Math.exp(-((x / 0.19) ** 2))
    const wing = 0.04 * (1 - x)
    const aerofoil = Math.sin(around * TURN) * (1.25 - 0.8 * chord)
    const z = MathUtils.lerp(leadingEdge(x), trailingEdge(x), chord)
    target.set(Math.sign(side) * x, (trunk + wing) * aerofoil, z)
  }
  return new ParametricGeometry(surface, 72, 36)
}

/** An elliptical tube along a path that runs mostly in z. `girth` scales it from root (0) to tip (1). */
function createLimb(path: number[][], width: number, height: number, girth: (t: number) => number): BufferGeometry {
  const curve = new CatmullRomCurve3(path.map((point) => new Vector3(...point)))
  const winding = -Math.sign(curve.getTangent(0.5).z)
  const surface = (t: number, around: number, target: Vector3): void => {
    curve.getPoint(t, target)
    target.x += Math.cos(around * TURN * winding) * width * girth(t)
    target.y += Math.sin(around * TURN * winding) * height * girth(t)
  }
  return new ParametricGeometry(surface, 24, 10)
}

function createCephalicLobe(side: number): BufferGeometry {
  const path = [
    [side * 0.1, 0, 0.26],
    [side * 0.13, 0, 0.42],
    [side * 0.125, -0.012, 0.5],
    [side * 0.08, -0.035, 0.57],
  ]
  return createLimb(path, 0.036, 0.026, (t) => Math.sqrt(Math.max(1 - t ** 3, 0)))
}

function createTail(): BufferGeometry {
  const path = [
    [0, 0.012, -0.4],
    [0, 0.005, -0.8],
    [0, 0, -1.45],
  ]
  return createLimb(path, 0.022, 0.022, (t) => 0.7 * (1 - t) ** 8 + 0.36 * (1 - t) + 0.04)
}

function createDorsalFin(): BufferGeometry {
  const path = [
    [0, 0, -0.36],
    [0, 0.045, -0.46],
    [0, 0.1, -0.55],
  ]
  return createLimb(path, 0.012, 0.06, (t) => 1 - t)
}

/** A manta at rest, two units from tip to tip and facing +z, with its skin projected from above. */
export function createMantaGeometry(): BufferGeometry {
  const parts = [createDisc(), createCephalicLobe(-1), createCephalicLobe(1), createTail(), createDorsalFin()]
  const geometry = mergeGeometries(parts)
  const { position } = geometry.attributes
  const uv = new BufferAttribute(new Float32Array(position.count * 2), 2)
  for (let i = 0; i < position.count; i++) {
    uv.setXY(i, Math.abs(position.getX(i)), MathUtils.inverseLerp(skinRange.back, skinRange.front, position.getZ(i)))
  }
  return geometry.setAttribute('uv', uv)
}
