import { useGLTF } from '@react-three/drei'
import { OutlineLayer, ToonLayer } from 'rennet'

export const Camp = () => (
  <>
    <directionalLight position={[-6, 8, -1]} color="#6c94ff" castShadow />
    <pointLight position={[0, 1, 1]} color="#ff9440" intensity={5} castShadow />
    <primitive object={useGLTF('/camp.glb').scene}>
      <ToonLayer />
      <OutlineLayer />
    </primitive>
  </>
)
