import { Box3, Vector3, type BufferAttribute, type BufferGeometry } from 'three'
import type { MeshDraw } from '../../authoring.js'

interface Swell {
  waveHeight: number
  waveLength: number
  direction: Vector3
  strength: number
  time?: number
}

/** Each wave's share of the height, as in shaders/water-waves.glsl; its share of the length; and its turn. */
const WAVES = [
  [0.5, 1, 0],
  [0.3, 0.71, 0.9],
  [0.2, 0.53, -0.7],
]

/** A third of the pace of real waves, which looks hurried on a small sea. */
const GRAVITY = 9.8 / 9

const waves = new Float32Array(3 * WAVES.length)
const size = new Vector3()
const boxes = new WeakMap<BufferGeometry, Box3>()
/** The layers whose mesh was last drawn flat. */
const flat = new WeakSet<object>()

/** For each wave, its wave vector and its phase. */
export function wavesOf({ waveLength, direction, time = 0 }: Swell): Float32Array {
  WAVES.forEach(([, length, turn], index) => {
    const number = (2 * Math.PI) / Math.max(waveLength * length, 1e-3)
    const heading = Math.atan2(direction.z, direction.x) + turn
    waves[3 * index] = number * Math.cos(heading)
    waves[3 * index + 1] = number * Math.sin(heading)
    waves[3 * index + 2] = (Math.sqrt(GRAVITY * number) * time) % (2 * Math.PI)
  })
  return waves
}

/** How far a crest rises on this mesh. One with too few vertices for a wave would only tilt, so it stays flat. */
export function liftOf(props: Swell, { mesh: { geometry, matrixWorld } }: MeshDraw): number {
  const { position } = geometry.attributes
  if (!boxes.has(geometry)) boxes.set(geometry, new Box3().setFromBufferAttribute(position as BufferAttribute))
  const { x, y, z } = boxes.get(geometry)!.getSize(size)
  const squares = (geometry.index ?? position).count / 6
  const spacing = Math.sqrt((x * y + y * z + z * x) / squares) * matrixWorld.getMaxScaleOnAxis()
  if (spacing > props.waveLength / 3) flat.add(props)
  else flat.delete(props)
  return flat.has(props) ? 0 : props.waveHeight / 2
}

export function heightAt(props: Swell, x: number, z: number): number {
  if (flat.has(props)) return 0
  wavesOf(props)
  const angleOf = (at: number): number => waves[at] * x + waves[at + 1] * z - waves[at + 2]
  const sum = WAVES.reduce((height, [share], index) => height + share * Math.sin(angleOf(3 * index)), 0)
  return (sum * Math.min(Math.max(props.strength, 0), 1) * props.waveHeight) / 2
}
