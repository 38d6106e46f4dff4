// How far a sway can move a vertex, so that a plant that is out of view by more than that is still culled.
import { Box3, Matrix4, Vector3 } from 'three'
import { boundsIn, type MeshDraw } from '../../authoring.js'
import { hasInstances, instanceStamp } from '../../scene/bounds.js'
import { matricesOf, type Instanced } from './kinds.js'
import { placementOf } from './placement.js'
import { locatePushers, positions } from './pushers.js'
import { inWind } from './wind.js'

type Sway = Parameters<typeof locatePushers>[0] &
  Record<'amplitude' | 'flutter' | 'stiffness' | 'pushRadius', number> &
  Record<'root' | 'height', number | undefined> & { mode: string }

const [point, matrix, ground] = [new Vector3(), new Matrix4(), new Box3()]

const scales = new WeakMap<Instanced, { stamp: string; largest: number }>()

function largestInstance(mesh: Instanced): number {
  const stamp = instanceStamp(mesh)
  if (scales.get(mesh)?.stamp !== stamp) {
    const matrices = matricesOf(mesh)
    let largest = 0
    for (let at = 0; at < matrices.length; at += 16)
      largest = Math.max(largest, matrix.fromArray(matrices, at).getMaxScaleOnAxis())
    scales.set(mesh, { stamp, largest })
  }
  return scales.get(mesh)!.largest
}

function isPushed(sway: Sway, draw: MeshDraw): boolean {
  const count = locatePushers(sway)
  if (count) ground.copy(boundsIn('world', draw).box).expandByScalar(sway.pushRadius)
  for (let index = 0; index < count; index++)
    if (ground.containsPoint(point.fromArray(positions, 3 * index))) return true
  return false
}

export function reachOf(sway: Sway, draw: MeshDraw): number {
  const { mesh } = draw
  const { toWorld, stem, traits, table } = placementOf(sway, draw)
  // The most that swayWind gives: an even swing is 1, a gust 1.85, and the flutter goes round a circle.
  const gust = inWind(sway, 'gust')
  const travel = Math.abs(sway.amplitude) * (Math.abs(1 - gust) + 1.85 * Math.abs(gust) + 0.3 * Math.abs(sway.flutter))
  if (sway.mode === 'shear')
    return travel * toWorld.getMaxScaleOnAxis() * (hasInstances(mesh) ? largestInstance(mesh) : 1)
  if (isPushed(sway, draw)) return Infinity

  // What lies beside the stem, or above its bent part, swings round it. A slender plant is at most 3 times as wide as high.
  const { x, z } = boundsIn('object', draw).box.getSize(point)
  const beside = table ? 2.2 * (stem.w - stem.y) : 0.5 * Math.hypot(x, z) * traits.x
  const tall = stem.w - (sway.root ?? stem.y)
  const bent = Math.max(sway.height ?? tall, 1e-6)
  // This bounds swayTipAngle. Twice the width allows for a plant that is scaled wider than high.
  const angle = (1.5 * travel * Math.max(sway.stiffness, 1)) / bent
  return 1.5 * travel + angle * (2 * beside + Math.max(tall - bent, 0))
}
