import { useFrame, type ThreeElements } from '@react-three/fiber'
import { useRef, type ReactNode } from 'react'
import type { Group } from 'three'
import { Fit, Label, Stage } from '../../support/index.js'

interface SheetProps {
  /** The rectangle that stays in the picture. */
  width: number
  height: number
  paper?: string
  orthographic?: boolean
  children: ReactNode
}

/** A `Stage` of plain paper. */
export function Sheet({ width, height, paper = '#f3e3c8', orthographic, children }: SheetProps): ReactNode {
  return (
    <Stage
      key={`${orthographic}`}
      flat
      orthographic={orthographic}
      camera={{ position: [0, 0, 16], fov: 30, near: 2, far: 40 }}
    >
      <Fit width={width} height={height} />
      <color attach="background" args={[paper]} />
      <hemisphereLight args={['#e8e4ff', '#e8b8a8', 1.7]} />
      <directionalLight position={[-5, 7, 8]} intensity={1.7} />
      {children}
    </Stage>
  )
}

/** Turns its children slowly, above a label. */
export function Turntable({ label, children, ...props }: ThreeElements['group'] & { label: string }): ReactNode {
  const table = useRef<Group>(null)
  useFrame(({ clock }) => void table.current!.rotation.set(0.3, 0.6 + 0.3 * clock.elapsedTime, 0))
  return (
    <group {...props}>
      <group ref={table}>{children}</group>
      <Label position={[0, -1.35, 0]}>{label}</Label>
    </group>
  )
}
