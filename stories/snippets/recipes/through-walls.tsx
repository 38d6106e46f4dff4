import type { ReactNode } from 'react'
import { HighlightLayer } from 'rennet'

export const Squad = ({ color, children }: { color: string; children: ReactNode }) => (
  <group>
    {children}
    <HighlightLayer color="white" width={0.002} hiddenColor={color} />
  </group>
)
