import { useGLTF } from '@react-three/drei'
import { InkLayer, inkPresets, WatercolorLayer } from 'rennet'

export const Hamlet = () => (
  <>
    <color attach="background" args={['#fbf6ea']} />
    <primitive object={useGLTF('/hamlet.glb').scene}>
      <WatercolorLayer paper="#fbf6ea" />
      <InkLayer {...inkPresets.pencil} speed={0} />
    </primitive>
  </>
)
