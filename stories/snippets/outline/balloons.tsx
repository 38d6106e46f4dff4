import { useGLTF } from '@react-three/drei'
import { OutlineLayer, ToonLayer } from 'rennet'

export const Desert = () => (
  <primitive object={useGLTF('/desert.glb').scene}>
    <ToonLayer steps={2} shadowColor="#70507c" specular={0} />
    <OutlineLayer color="#33202e" width={0.0035} />
  </primitive>
)
