import { EffectComposer } from '@react-three/postprocessing'
import type { ReactNode } from 'react'
import { ColorNoiseLayer, colorNoisePresets } from 'rennet'
import { PointillismEffect } from 'rennet/effects'

export function Painted({ scenery }: { scenery: ReactNode }) {
  return (
    <>
      <group>
        {scenery}
        <ColorNoiseLayer {...colorNoisePresets.foliage} />
      </group>
      <EffectComposer>
        <PointillismEffect near={9} colorJitter={0.03} />
      </EffectComposer>
    </>
  )
}
