import type { ReactNode } from 'react'
import { Look, looks, PlaneMask } from 'rennet'

export const Styled = ({ edge, children }: { edge: number; children: ReactNode }) => (
  <group>
    {children}
    <Look look={looks.watercolor} background />
    <Look look={looks.blueprint}>
      <PlaneMask origin={[edge, 0, 0]} direction={[1, 0, 0]} softness={0} ragged={0.4} />
    </Look>
  </group>
)
