import { useFrame } from '@react-three/fiber'
import { EffectComposer } from '@react-three/postprocessing'
import { useRef } from 'react'
import { DissolveEffect, dissolveEffectPresets } from 'rennet/effects'
import { MathUtils } from 'three'

export function Curtain({ closed }: { closed: boolean }) {
  const effect = useRef<DissolveEffect>(null)
  useFrame((_, delta) => {
    if (!effect.current) return
    effect.current.progress = MathUtils.clamp(effect.current.progress + (closed ? delta : -delta), 0, 1)
  })
  return (
    <>
      <color attach="background" args={['white']} />
      <EffectComposer>
        <DissolveEffect ref={effect} {...dissolveEffectPresets.wipe} color="black" />
      </EffectComposer>
    </>
  )
}
