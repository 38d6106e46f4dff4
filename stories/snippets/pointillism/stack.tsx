import { Bloom, EffectComposer, SMAA } from '@react-three/postprocessing'
import { DissolveEffect, dissolveEffectPresets, PointillismEffect } from 'rennet/effects'

export function Effects({ progress }: { progress: number }) {
  return (
    <EffectComposer multisampling={0} mergeMode="none">
      <PointillismEffect near={9} />
      <Bloom mipmapBlur luminanceThreshold={0.7} intensity={0.45} />
      <SMAA />
      <DissolveEffect {...dissolveEffectPresets.wipe} color="#f6eedc" progress={progress} />
    </EffectComposer>
  )
}
