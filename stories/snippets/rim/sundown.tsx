import { useGLTF } from '@react-three/drei'
import { Bloom, EffectComposer } from '@react-three/postprocessing'
import { RimLayer } from 'rennet'

export const Hero = () => (
  <>
    <directionalLight position={[6, 3, -2]} color="#ff9c58" intensity={2} />
    <primitive object={useGLTF('/hero.glb').scene}>
      <RimLayer color="#ff9440" width={0.62} lightSide glow={2} />
    </primitive>
    <EffectComposer>
      <Bloom mipmapBlur luminanceThreshold={1} />
    </EffectComposer>
  </>
)
