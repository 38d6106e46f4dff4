import { EffectComposer } from '@react-three/postprocessing'
import { useRef, type ReactNode } from 'react'
import { PointillismEffect } from 'rennet/effects'
import type { Group } from 'three'

export function PaintedWorld({ player, markers }: { player: ReactNode; markers: ReactNode }) {
  const hero = useRef<Group>(null)
  const labels = useRef<Group>(null)
  return (
    <>
      <group ref={hero}>{player}</group>
      <group ref={labels}>{markers}</group>
      <EffectComposer>
        <PointillismEffect near={0} depthMaskBase={1} exclude={[hero, labels]} />
      </EffectComposer>
    </>
  )
}
