import { SwayLayer, swayPresets } from 'rennet'
import type { Texture } from 'three'

export function Tuft({ map }: { map: Texture }) {
  return (
    <mesh>
      <planeGeometry />
      <meshBasicMaterial map={map} transparent>
        <SwayLayer {...swayPresets.original} />
      </meshBasicMaterial>
    </mesh>
  )
}
