import { RennetMaterial, rennetPresets } from 'rennet'
import type { Texture } from 'three'

export function Patina({ map }: { map: Texture }) {
  return (
    <mesh>
      <sphereGeometry args={[1, 64, 32]} />
      <RennetMaterial map={map} {...rennetPresets.oxide} />
    </mesh>
  )
}
