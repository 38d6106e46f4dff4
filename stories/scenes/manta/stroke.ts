import { BufferGeometry, Vector3 } from 'three'

const POSES = 20
const BEND_STEPS = 6

/** Bends a point at rest into the wing beat: a wave that travels outwards and from head to tail. */
function bend(point: Vector3, phase: number): Vector3 {
  const { x, y, z } = point
  const step = Math.abs(x) / BEND_STEPS
  const slopeAt = (span: number): number => span * (0.22 + 0.8 * Math.sin(phase - 1.7 * span + 2.2 * z))

  // Walking along the wing keeps its length, so the tip curls instead of stretching.
  let [out, up] = [0, 0]
  for (let i = 0.5; i < BEND_STEPS; i++) {
    const slope = slopeAt(i * step)
    out += Math.cos(slope) * step
    up += Math.sin(slope) * step
  }

  const heave = -0.035 * Math.sin(phase - 1 + 2.2 * z)
  const whip = Math.max(-z - 0.5, 0) ** 1.5 * 0.09
  const wave = phase + 4 * z
  return point.set(Math.sign(x) * out + whip * Math.cos(wave), y + up + heave + whip * Math.sin(wave), z)
}

/** Adds one wing beat to a manta at rest, as morph targets. */
export function addStroke(geometry: BufferGeometry): BufferGeometry {
  const point = new Vector3()
  const poses = Array.from({ length: POSES }, (_, index) => {
    const position = geometry.attributes.position.clone()
    for (let i = 0; i < position.count; i++) {
      bend(point.fromBufferAttribute(position, i), (index / POSES) * 2 * Math.PI)
      position.setXYZ(i, point.x, point.y, point.z)
    }
    const pose = new BufferGeometry().setIndex(geometry.index).setAttribute('position', position)
    pose.computeVertexNormals()
    return pose.attributes
  })
  geometry.morphAttributes = { position: poses.map((pose) => pose.position), normal: poses.map((pose) => pose.normal) }
  return geometry
}

/** Sets a mesh's morph influences to the pose reached after a number of wing beats. */
export function poseStroke(influences: number[], beats: number): void {
  const position = (beats % 1) * POSES
  const index = Math.floor(position)
  influences.fill(0)
  influences[index] = 1 - (position - index)
  influences[(index + 1) % POSES] = position - index
}
