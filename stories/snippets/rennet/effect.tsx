import { Bloom, EffectComposer, EffectGroup } from '@react-three/postprocessing'
import { RennetEffect, rennetEffectPresets } from 'rennet/effects'

const aurora = { top: '#2bffa8', bottom: '#a030ff', colFlip: 0.055, minDist: 0.7, softness: 0.14, glow: 0.8 }

export function Effects({ sky }: { sky: string }) {
  return (
    <EffectComposer>
      <EffectGroup>
        <RennetEffect {...rennetEffectPresets.neon} {...aurora} center={sky} />
      </EffectGroup>
      <Bloom mipmapBlur luminanceThreshold={0.1} luminanceSmoothing={0.6} />
    </EffectComposer>
  )
}
