import { useGLTF } from '@react-three/drei'
import { RimLayer, rimPresets } from 'rennet'

export const Hero = () => (
  <primitive object={useGLTF('/hero.glb').scene}>
    <RimLayer {...rimPresets.moonlit} />
  </primitive>
)
