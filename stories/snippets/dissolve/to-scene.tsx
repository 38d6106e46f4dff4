import { useFBO } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { EffectComposer } from '@react-three/postprocessing'
import { DissolveEffect, dissolveEffectPresets } from 'rennet/effects'
import type { Scene } from 'three'

export function Transition({ to, progress }: { to: Scene; progress: number }) {
  const target = useFBO()
  useFrame(({ gl, camera }) => {
    gl.setRenderTarget(target)
    gl.clear()
    gl.render(to, camera)
    gl.setRenderTarget(null)
  })
  return (
    <EffectComposer>
      <DissolveEffect {...dissolveEffectPresets.iris} map={target.texture} progress={progress} />
    </EffectComposer>
  )
}
