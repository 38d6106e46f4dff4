import { Canvas } from '@react-three/fiber'
import { EffectComposer } from '@react-three/postprocessing'
import { useRef, type ReactNode } from 'react'
import { PixelArtEffect, pixelArtPresets } from 'rennet/effects'
import type { Group } from 'three'

export function Game({ level, player }: { level: ReactNode; player: ReactNode }) {
  const hero = useRef<Group>(null)
  return (
    <Canvas orthographic camera={{ position: [10, 8, 10], zoom: 80 }}>
      {level}
      <group ref={hero}>{player}</group>
      <EffectComposer>
        <PixelArtEffect {...pixelArtPresets.storybook} rows={180} snap={hero} />
      </EffectComposer>
    </Canvas>
  )
}
