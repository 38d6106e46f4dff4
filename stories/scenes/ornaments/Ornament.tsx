import type { ThreeElements } from '@react-three/fiber'
import type { ReactNode } from 'react'
import { Label } from '../../support/index.js'
import { createEgg, createKnot } from './shapes.js'

const shapes = {
  knot: { geometry: createKnot(), rotation: [-0.2, 0.2, Math.PI / 2], labelAt: -1.25 },
  egg: { geometry: createEgg(), rotation: [0.12, 0, 0], labelAt: -1.68 },
} as const

type OrnamentProps = Pick<ThreeElements['group'], 'position' | 'scale' | 'children'> & {
  shape: keyof typeof shapes
  label: string
}

/** A labelled shape that curves every way. Its child is its material. */
export function Ornament({ shape, label, children, ...placement }: OrnamentProps): ReactNode {
  const { geometry, rotation, labelAt } = shapes[shape]
  return (
    <group {...placement}>
      <mesh geometry={geometry} rotation={rotation} castShadow>
        {children}
      </mesh>
      <Label position={[0, labelAt, 0]}>{label}</Label>
    </group>
  )
}
