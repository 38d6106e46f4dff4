import { RennetMaterial } from 'rennet'
import type { Texture } from 'three'

export function Vivid({ map }: { map: Texture }) {
  return (
    <mesh>
      <sphereGeometry args={[1, 64, 32]} />
      <RennetMaterial map={map} mixy={0} saturation="preserve" />
    </mesh>
  )
}
