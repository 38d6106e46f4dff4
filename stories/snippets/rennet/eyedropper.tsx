import { useState } from 'react'
import { pickColor, RennetMaterial } from 'rennet'
import type { Color, Texture } from 'three'

export function Pickable({ map }: { map: Texture }) {
  const [center, setCenter] = useState<Color>()
  return (
    <mesh onClick={({ uv }) => uv && setCenter(pickColor(map, uv))}>
      <sphereGeometry args={[1, 64, 32]} />
      <RennetMaterial map={map} center={center} />
    </mesh>
  )
}
