import { EffectComposer } from '@react-three/postprocessing'
import { PointillismEffect } from 'rennet/effects'

// The mask rises from 0 at `near` to 1 at `near + 1 / depthMaskBase`.
export function DepthMask() {
  return (
    <EffectComposer>
      <PointillismEffect view="mask" near={7} depthMaskBase={0.01} />
    </EffectComposer>
  )
}
