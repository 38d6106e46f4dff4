import { EffectComposer } from '@react-three/postprocessing'
import { RennetEffect, rennetEffectPresets } from 'rennet/effects'

export function Effects() {
  return (
    <EffectComposer>
      <RennetEffect {...rennetEffectPresets.solarized} />
    </EffectComposer>
  )
}
