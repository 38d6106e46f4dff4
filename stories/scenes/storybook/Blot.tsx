import { useFrame } from '@react-three/fiber'
import { useRef, type ReactNode } from 'react'
import type { Group } from 'three'
import { INK, PAPER } from './nib.js'

const SIZE = 1150
const BLINK_SECONDS = 0.16

const faces = [
  { position: [135, 300, 1], scale: 1.25, 'rotation-z': 0.25 },
  { position: [210, 190, 1], scale: 0.7, 'rotation-z': -0.1 },
  { position: [225, 378, 1], scale: 0.55, 'rotation-z': 0.4 },
] as const

/** A square that creeps in from the page's top right corner and back, with eyes. Its child is its material. */
export function Blot({ children }: { children: ReactNode }): ReactNode {
  const body = useRef<Group>(null!)
  const eyes = useRef<Group>(null!)
  useFrame(({ clock: { elapsedTime } }) => {
    body.current.scale.setScalar(1.08 + 0.1 * Math.sin(elapsedTime * 0.35))
    eyes.current.children.forEach((face, i) => {
      const isShut = (elapsedTime + 0.5) % (4.3 + i) < BLINK_SECONDS
      face.scale.y = face.scale.x * (isShut ? 0.1 : 1)
    })
  })
  return (
    <group ref={body} position={[810, 610, 1]}>
      <group position={[-SIZE / 2, -SIZE / 2, 0]}>
        <mesh>
          <planeGeometry args={[SIZE, SIZE]} />
          {children}
        </mesh>
        <group ref={eyes} position={[80, 20, 0]}>
          {faces.map((placement, i) => (
            <group key={i} {...placement}>
              {[-1, 1].map((side) => (
                <group key={side} position-x={side * 32} rotation-z={side * 0.35}>
                  <mesh>
                    <circleGeometry args={[25, 24, Math.PI * 0.92, Math.PI * 1.16]} />
                    <meshBasicMaterial color={PAPER} />
                  </mesh>
                  <mesh position={[-7, -7, 1]}>
                    <circleGeometry args={[8.5, 16]} />
                    <meshBasicMaterial color={INK} />
                  </mesh>
                </group>
              ))}
            </group>
          ))}
        </group>
      </group>
    </group>
  )
}
