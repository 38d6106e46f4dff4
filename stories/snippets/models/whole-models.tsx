import { useGLTF } from '@react-three/drei'
import { DissolveLayer, dissolvePresets, IridescentLayer, iridescentPresets } from 'rennet'

export function Hero({ progress }: { progress: number }) {
  return (
    <primitive object={useGLTF('/hero.glb').scene}>
      <IridescentLayer {...iridescentPresets.dragon} />
      <DissolveLayer {...dissolvePresets.cinders} progress={progress} />
    </primitive>
  )
}
