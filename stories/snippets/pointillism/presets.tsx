import { EffectComposer } from '@react-three/postprocessing'
import { PointillismEffect, pointillismPresets } from 'rennet/effects'

export function Seurat() {
  return (
    <EffectComposer>
      <PointillismEffect {...pointillismPresets.seurat} near={9} />
    </EffectComposer>
  )
}
