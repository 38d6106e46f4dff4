import type { RefObject } from 'react'
import { DissolveLayer, PlaneMask, SphereMask } from 'rennet'
import type { Object3D } from 'three'

export const Window = ({ player }: { player: RefObject<Object3D | null> }) => (
  <DissolveLayer progress={1} space="screen" cells={50} edgeWidth={0.3} edgeColor="#ffb050" glow={1.5}>
    <SphereMask center={player} space="screen" radius={0.2} />
    <PlaneMask origin={player} direction={[0, 0, 1]} />
  </DissolveLayer>
)
