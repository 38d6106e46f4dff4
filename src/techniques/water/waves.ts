import type { Vector3 } from 'three'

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

export function heightAt(props: Swell, x: number, z: number): number {
  wavesOf(props)
  const angleOf = (at: number): number => waves[at] * x + waves[at + 1] * z - waves[at + 2]
  const sum = WAVES.reduce((height, [share], index) => height + share * Math.sin(angleOf(3 * index)), 0)
  return (sum * Math.min(Math.max(props.strength, 0), 1) * props.waveHeight) / 2
}
