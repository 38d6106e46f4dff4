import { useGLTF } from '@react-three/drei'
import { OutlineLayer, outlinePresets } from 'rennet'

// The wider line lies behind the narrower one.
export const Sticker = () => (
  <primitive object={useGLTF('/hero.glb').scene}>
    <OutlineLayer {...outlinePresets.pen} />
    <OutlineLayer color="white" width={0.014} />
  </primitive>
)
