import { Bloom, EffectComposer, EffectGroup } from '@react-three/postprocessing'
import { RennetEffect, rennetEffectPresets } from 'rennet/effects'

export function Effects() {
  return (
    <EffectComposer>
      <EffectGroup>
        <RennetEffect {...rennetEffectPresets.neon} />
      </EffectGroup>
      <Bloom mipmapBlur luminanceThreshold={0.4} />
    </EffectComposer>
  )
}
