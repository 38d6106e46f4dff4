import { RennetMaterial } from 'rennet'
import type { Texture } from 'three'

export function Stone({ map }: { map: Texture }) {
  return (
    <mesh>
      <sphereGeometry args={[1, 64, 32]} />
      <RennetMaterial map={map} roughness={0.3} />
    </mesh>
  )
}
