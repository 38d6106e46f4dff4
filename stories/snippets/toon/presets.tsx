import { useGLTF } from '@react-three/drei'
import { ToonLayer, toonPresets } from 'rennet'

export const Hero = () => (
  <primitive object={useGLTF('/hero.glb').scene}>
    <ToonLayer {...toonPresets.anime} />
  </primitive>
)
