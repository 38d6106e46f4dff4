import { useFrame } from '@react-three/fiber'
import { useRef, type ReactNode } from 'react'
import { NeutralToneMapping, type Group, type Mesh } from 'three'
import { Fit, isTest, Stage } from '../../support/index.js'
import { Fox } from '../fox/Fox.js'
import { Paladin } from '../quest/index.js'
import { stand } from '../quest/poses.js'
import { useGeometry } from '../quest/useGeometry.js'
import { createFlame, createHearth, createWood } from './shapes.js'

const NIGHT = '#151a3c'
const ARCTIC = { fur: '#d4dcf4', cream: '#ffffff', dark: '#3c4468', scarf: '#1fa5a0' }

function Fire(): ReactNode {
  const flame = useRef<Mesh>(null)
  useFrame(({ clock: { elapsedTime: time } }) => {
    flame.current?.scale.setY(1 + 0.05 * Math.sin(9 * time) + 0.03 * Math.sin(23 * time))
    flame.current?.rotation.set(0, 0, 0.04 * Math.sin(5 * time))
  })
  return (
    <group position={[0, 0.12, 0.9]}>
      <mesh ref={flame} geometry={useGeometry(createFlame)}>
        <meshBasicMaterial vertexColors toneMapped={false} />
      </mesh>
      <pointLight
        position={[0, 1.1, 0.25]}
        color="#ffa850"
        intensity={6.5}
        decay={1}
        distance={6.5}
        castShadow
        shadow-mapSize={[1024, 1024]}
        shadow-normalBias={0.04}
      />
    </group>
  )
}

function Wisp(): ReactNode {
  const wisp = useRef<Group>(null)
  useFrame(({ clock: { elapsedTime: time } }) =>
    wisp.current?.position.set(-2.7 + 0.25 * Math.sin(0.6 * time), 1.5 + 0.2 * Math.sin(1.3 * time), -0.1),
  )
  return (
    <group ref={wisp}>
      <mesh>
        <sphereGeometry args={[0.08]} />
        <meshBasicMaterial color="#b8fff4" toneMapped={false} />
      </mesh>
      <pointLight color="#30ffd8" intensity={2} decay={1.3} distance={2.6} />
    </group>
  )
}

/** Two foxes at a fire, with a wisp and the moon. `children` are layers for all of it, and `figures` for all but the ground. */
export function Camp({ children, figures }: { children: ReactNode; figures: ReactNode }): ReactNode {
  const [wood, hearth] = [useGeometry(createWood), useGeometry(createHearth)]
  return (
    <Stage
      shadows={!isTest && 'percentage'}
      gl={{ toneMapping: NeutralToneMapping }}
      camera={{ position: [0, 5.2, 15], fov: 20, near: 4, far: 60 }}
    >
      <Fit width={7} height={4.1} />
      <color attach="background" args={[NIGHT]} />
      <fog attach="fog" args={[NIGHT, 16, 24]} />
      <ambientLight color="#6c68c8" intensity={0.5} />
      <directionalLight
        position={[-6, 8, -1]}
        color="#6c94ff"
        intensity={1.1}
        castShadow
        shadow-mapSize={[1024, 1024]}
        shadow-normalBias={0.05}
      />
      <group position-y={-0.85}>
        <Fire />
        <Wisp />
        <group>
          <mesh rotation-x={-Math.PI / 2} receiveShadow>
            <circleGeometry args={[16]} />
            <meshLambertMaterial color="#a4b478" />
          </mesh>
          <group>
            <mesh geometry={wood} castShadow receiveShadow>
              <meshLambertMaterial vertexColors />
            </mesh>
            <mesh geometry={hearth} position-z={0.9}>
              <meshLambertMaterial vertexColors />
            </mesh>
            <Paladin position={[-1.25, 0, -0.3]} rotation={[0, 0.35, 0]} />
            <Fox colors={ARCTIC} pose={stand} position={[1.3, 0, -0.15]} rotation-y={-0.45} scale={0.8}>
              <meshLambertMaterial vertexColors />
            </Fox>
            {figures}
          </group>
          {children}
        </group>
      </group>
    </Stage>
  )
}
