import { useGLTF } from '@react-three/drei'
import type { RefObject } from 'react'
import { Look, looks, SphereMask } from 'rennet'
import type { Object3D } from 'three'

export const Village = ({ player, spell }: { player: RefObject<Object3D | null>; spell: boolean }) => (
  <group>
    <primitive object={useGLTF('/village.glb').scene} />
    <Look look={looks.watercolor} background />
    {/* A later look takes over where its mask lets it. */}
    <Look look={looks.manga} strength={spell ? 1 : 0}>
      <SphereMask center={player} radius={3.6} softness={0} ragged={0.3} />
    </Look>
  </group>
)
