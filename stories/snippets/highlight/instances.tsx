import { useState } from 'react'
import { HighlightLayer } from 'rennet'
import type { InstancedMesh } from 'three'

export function Crates({ crates }: { crates: InstancedMesh }) {
  const [picked, setPicked] = useState<number[]>([])
  return (
    <group
      onClick={(event) => {
        event.stopPropagation()
        setPicked([event.instanceId!])
      }}
    >
      <primitive object={crates} />
      <HighlightLayer instances={picked} />
    </group>
  )
}
