import { useRef } from 'react'
import { SwayLayer, swayPresets, Wind } from 'rennet'
import type { InstancedMesh, Mesh, Object3D } from 'three'

export function Meadow({ blades, tree }: { blades: InstancedMesh; tree: Object3D }) {
  const ball = useRef<Mesh>(null)
  return (
    <Wind direction={[1, 0, 0.3]} gust={0.8}>
      <primitive object={blades}>
        <SwayLayer {...swayPresets.grass} pushers={[ball]} />
      </primitive>
      <primitive object={tree}>
        <SwayLayer {...swayPresets.tree} />
      </primitive>
      <mesh ref={ball} position-y={0.45} castShadow>
        <sphereGeometry args={[0.45]} />
        <meshStandardMaterial color="tomato" />
      </mesh>
    </Wind>
  )
}
