import type { RefObject } from 'react'
import { DissolveLayer, PlaneMask, SphereMask } from 'rennet'
import type { Object3D } from 'three'

export const Window = ({ player }: { player: RefObject<Object3D | null> }) => (
  <DissolveLayer progress={1} space="screen" cells={50} edgeWidth={0.2} edgeColor="#ffe2b0">
    <SphereMask center={player} space="screen" radius={0.2} softness={0.5} />
    <PlaneMask origin={player} direction={[0, 0, 1]} />
  </DissolveLayer>
)
