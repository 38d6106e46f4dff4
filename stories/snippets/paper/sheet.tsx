import { EffectComposer, ToneMapping } from '@react-three/postprocessing'
import { PaperEffect } from 'rennet/effects'

export const OnPaper = () => (
  <EffectComposer mergeMode="none">
    <ToneMapping />
    <PaperEffect margin={0.04} />
  </EffectComposer>
)
