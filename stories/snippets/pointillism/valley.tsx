import { EffectComposer } from '@react-three/postprocessing'
import { PointillismEffect } from 'rennet/effects'

export function PaintedDistance() {
  return (
    <EffectComposer>
      <PointillismEffect near={9} depthMaskBase={0.2} strokeSize={4.5} elongation={2.2} />
    </EffectComposer>
  )
}
