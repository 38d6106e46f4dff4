import { useState } from 'react'
import { HighlightLayer, highlightPresets } from 'rennet'
import type { Object3D } from 'three'

export function Configurator({ product }: { product: Object3D }) {
  const [hovered, setHovered] = useState<Object3D | null>(null)
  const [picked, setPicked] = useState<Object3D | null>(null)
  return (
    <group
      onPointerMove={(event) => {
        event.stopPropagation()
        setHovered(event.object)
      }}
      onPointerOut={() => setHovered(null)}
      onClick={(event) => {
        event.stopPropagation()
        setPicked(event.object)
      }}
      onPointerMissed={() => setPicked(null)}
    >
      <primitive object={product} />
      <HighlightLayer {...highlightPresets.hover} only={hovered === picked ? null : hovered} />
      <HighlightLayer only={picked} />
    </group>
  )
}
