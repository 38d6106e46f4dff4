import { useFrame, type ThreeElements } from '@react-three/fiber'
import { useMemo, useRef, type ReactNode } from 'react'
import type { BufferGeometry, Mesh } from 'three'
import { createMantaGeometry } from './geometry.js'
import { addStroke, poseStroke } from './stroke.js'

const BEATS_PER_SECOND = 0.2

type MantaProps = ThreeElements['group'] & { geometry: BufferGeometry; startBeat: number }

function Manta({ geometry, startBeat, children, ...placement }: MantaProps): ReactNode {
  const mesh = useRef<Mesh>(null!)
  const beats = useRef(startBeat)
  useFrame((_, delta) => {
    beats.current += delta * BEATS_PER_SECOND
    poseStroke(mesh.current.morphTargetInfluences!, beats.current)
    mesh.current.rotation.set(0, 0.08 * Math.sin(beats.current * 1.3), 0.1 * Math.sin(beats.current * 1.9))
  })
  return (
    <group {...placement}>
      <mesh ref={mesh} args={[geometry]}>
        {children}
      </mesh>
    </group>
  )
}

const school: Omit<MantaProps, 'geometry'>[] = [
  { position: [-0.1, -0.17, 0], rotation: [0.9, -0.62, -0.22], scale: 1.5, startBeat: 0.3 },
  { position: [-1.3, 2.75, -8.5], rotation: [0.75, -0.65, -0.25], scale: 1.05, startBeat: 0.1 },
  { position: [-4.4, 3.9, -10.5], rotation: [0.8, -0.6, -0.3], scale: 0.9, startBeat: 0.6 },
]

/** A manta swimming past, and two more far behind it. Its child is their material. */
export function Mantas({ children }: { children: ReactNode }): ReactNode {
  const geometry = useMemo(() => addStroke(createMantaGeometry()), [])
  return school.map((manta, i) => (
    <Manta key={i} geometry={geometry} {...manta}>
      {children}
    </Manta>
  ))
}
