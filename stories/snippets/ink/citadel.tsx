import { useGLTF } from '@react-three/drei'
import { InkLayer, ToonLayer } from 'rennet'

export const Citadel = () => (
  <primitive object={useGLTF('/citadel.glb').scene}>
    <ToonLayer steps={2} shadowColor="#6a64a8" specular={0} />
    <InkLayer color="#2c2440" width={0.0024} borders="color" />
  </primitive>
)
