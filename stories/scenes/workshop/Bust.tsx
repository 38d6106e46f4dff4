import { useFrame } from '@react-three/fiber'
import { useRef, type ReactNode, type RefObject } from 'react'
import type { Bone } from 'three'
import { Fit, Label, Stage } from '../../support/index.js'
import { heroine } from './heroine.js'

/** From the head's middle down to its bone. */
const NECK = 0.7

interface BustProps {
  x: number
  label: string
  layers: (head: RefObject<Bone | null>) => ReactNode
}

/** A girl who looks about. Her parts are named Face, Hair and Shoulders. */
export function Bust({ x, label, layers }: BustProps): ReactNode {
  const head = useRef<Bone>(null)
  const seconds = useRef(0)
  useFrame((_, delta) => {
    const turn = (seconds.current += Math.min(delta, 1 / 15))
    head.current!.rotation.set(
      0.04 + 0.05 * Math.sin(1.3 * turn),
      0.3 * Math.sin(0.7 * turn - 0.7),
      0.08 * Math.cos(0.5 * turn),
    )
  })
  return (
    <group position={[x, 0.35, 0]} rotation-y={-x / 24}>
      <mesh name="Shoulders" geometry={heroine.shoulders}>
        <meshStandardMaterial vertexColors />
      </mesh>
      <bone ref={head} position-y={-NECK}>
        <mesh name="Face" geometry={heroine.face} position-y={NECK}>
          <meshStandardMaterial map={heroine.map} />
        </mesh>
        <mesh name="Hair" geometry={heroine.hair} position-y={NECK}>
          <meshStandardMaterial color="#e8587a" />
        </mesh>
      </bone>
      {layers(head)}
      <Label position={[0, 1.6, 0]}>{label}</Label>
    </group>
  )
}

/** One lamp from the side, which is the hardest on a face. */
export function Portraits({ children }: { children: ReactNode }): ReactNode {
  return (
    <div style={{ height: '100%', background: 'linear-gradient(#3f7fc4, #a8d8ee 70%, #fbe6d8)' }}>
      <Stage flat camera={{ position: [0, 0, 24], fov: 15, near: 5, far: 60 }}>
        <Fit width={6.8} height={3.7} />
        <ambientLight intensity={0.9} />
        <directionalLight position={[-5, 0.9, 3.7]} intensity={2.25} />
        {children}
      </Stage>
    </div>
  )
}
