import { useGLTF } from '@react-three/drei'
import { InkLayer, inkPresets } from 'rennet'

export const Hamlet = () => (
  <primitive object={useGLTF('/hamlet.glb').scene}>
    <InkLayer {...inkPresets.brush} />
  </primitive>
)
