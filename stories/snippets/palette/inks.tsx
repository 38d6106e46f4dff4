import { EffectComposer, ToneMapping } from '@react-three/postprocessing'
import { PaletteEffect } from 'rennet/effects'

export const FourInks = () => (
  <EffectComposer>
    <ToneMapping />
    <PaletteEffect palette={['#1e2148', '#1f6fb5', '#ee5677', '#f8f1e2']} />
  </EffectComposer>
)
