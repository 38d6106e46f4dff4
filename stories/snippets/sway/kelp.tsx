import { SwayMaterial, swayPresets } from 'rennet'
import type { BufferGeometry } from 'three'

// The frond grows along y, and has enough segments to curve.
export function Kelp({ frond }: { frond: BufferGeometry }) {
  return (
    <mesh geometry={frond}>
      <SwayMaterial {...swayPresets.kelp} color="goldenrod" />
    </mesh>
  )
}
