import { useGLTF } from '@react-three/drei'
import { HighlightLayer, highlightPresets } from 'rennet'

export const Ally = () => (
  <primitive object={useGLTF('/hero.glb').scene}>
    <HighlightLayer {...highlightPresets.ally} />
  </primitive>
)
