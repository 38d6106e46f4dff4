import type { ThreeElements } from '@react-three/fiber'
import type { ReactNode } from 'react'
import { Label } from '../../support/index.js'
import { orb, turn } from './profiles.js'

const geometry = turn(orb)

type OrbProps = Pick<ThreeElements['mesh'], 'position' | 'children'> & { label: string; radius?: number }

/** A labelled sphere. Its child is its material. */
export function Orb({ position, label, radius = 1, children }: OrbProps): ReactNode {
  return (
    <group position={position}>
      <mesh geometry={geometry} scale={radius} rotation-x={0.3}>
        {children}
      </mesh>
      <Label position={[0, -radius - 0.2, 0]}>{label}</Label>
    </group>
  )
}
