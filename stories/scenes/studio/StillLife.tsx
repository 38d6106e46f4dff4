import { Clone } from '@react-three/drei'
import type { ReactNode } from 'react'
import { Label } from '../../support/index.js'
import { useStillLife } from './useStillLife.js'

interface StillLifeProps {
  position: [number, number, number]
  label: string
  children?: ReactNode
}

/** One copy of the still life. Every copy shares the loaded materials. */
export function StillLife({ position, label, children }: StillLifeProps): ReactNode {
  return (
    <group position={position}>
      <Clone object={useStillLife()} castShadow receiveShadow />
      <Label position={[0, -0.6, 1.5]}>{label}</Label>
      {children}
    </group>
  )
}
