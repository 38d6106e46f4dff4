import { useFrame } from '@react-three/fiber'
import { useMemo, useRef, type ReactNode } from 'react'
import { Vector3, type Group, type Mesh } from 'three'
import { createBody } from './body.js'
import { createFins } from './fins.js'
import { arch } from './swim.js'

const RADIANS_PER_SECOND = 1.5

function Eye({ side }: { side: number }): ReactNode {
  return (
    <group position={arch(new Vector3(-1.17, 0.06, side * 0.122))} rotation-y={side * -0.15} scale={0.058}>
      <mesh scale-z={0.7}>
        <sphereGeometry args={[1, 24, 16]} />
        <meshStandardMaterial color="#020205" roughness={0.35} />
      </mesh>
      <mesh position-z={side * 0.3}>
        <torusGeometry args={[0.92, 0.11, 8, 32]} />
        <meshStandardMaterial color="#ffb84d" emissive="#5a2a00" roughness={0.35} />
      </mesh>
    </group>
  )
}

/** A halfmoon betta, hovering. It takes one material for its `body` and one for its `fins`. */
export function Betta({ body, fins }: { body: ReactNode; fins: ReactNode }): ReactNode {
  const geometries = useMemo(() => [createBody(), createFins()], [])
  const fish = useRef<Group>(null!)
  const phase = useRef(0)
  useFrame((_, delta) => {
    phase.current += delta * RADIANS_PER_SECOND
    fish.current.rotation.set(0.05, 0.16 + 0.16 * Math.sin(phase.current * 0.23), -0.36)
    fish.current.position.y = 0.3 + 0.04 * Math.sin(phase.current * 0.4)
    for (const part of fish.current.children as Mesh[]) {
      part.morphTargetInfluences?.fill(Math.cos(phase.current), 0, 1).fill(Math.sin(phase.current), 1)
    }
  })
  return (
    <group ref={fish} position-x={-0.16}>
      <mesh args={[geometries[0]]}>{body}</mesh>
      <mesh args={[geometries[1]]}>{fins}</mesh>
      <Eye side={1} />
      <Eye side={-1} />
    </group>
  )
}
