import { OrbitControls } from '@react-three/drei'
import { useFrame, type ThreeElements } from '@react-three/fiber'
import { useMemo, useRef, type ReactNode } from 'react'
import { PlaneMask, TintLayer } from 'rennet'
import { BackSide, DoubleSide, type BufferGeometry, type Mesh } from 'three'
import { Fit, isSoftwareRenderer, isTest, Stage } from '../../support/index.js'
import { createBeast } from './beast.js'
import { createClouds, createFoam, createGulls, createSea, paintSky } from './seascape.js'
import { INK } from './shapes.js'
import { createShip } from './ship.js'

type Parent = { children?: ReactNode }

/** Radians a second. */
const TEMPO = 0.8

/** A mesh of a geometry that has been through `withWave`. */
function Waving({
  create,
  ...props
}: { create: () => BufferGeometry } & Omit<ThreeElements['mesh'], 'ref'>): ReactNode {
  const geometry = useMemo(() => create(), [create])
  const mesh = useRef<Mesh>(null!)
  useFrame(({ clock: { elapsedTime } }) => {
    const phase = TEMPO * elapsedTime
    mesh.current.morphTargetInfluences = [Math.cos(phase), Math.sin(phase)]
  })
  return <mesh ref={mesh} args={[geometry]} receiveShadow {...props} />
}

export const Beast = (): ReactNode => (
  <>
    <Waving create={createBeast} castShadow>
      <meshLambertMaterial vertexColors />
    </Waving>
    <Waving create={createFoam} receiveShadow={false}>
      <meshLambertMaterial vertexColors />
    </Waving>
  </>
)

export function Ship(): ReactNode {
  const geometry = useMemo(() => createShip(), [])
  const ship = useRef<Mesh>(null!)
  useFrame(({ clock: { elapsedTime } }) => {
    const phase = TEMPO * elapsedTime
    ship.current.rotation.set(-0.06 + 0.05 * Math.sin(phase), -0.74, 0.06 + 0.04 * Math.cos(phase), 'YXZ')
    ship.current.position.y = 0.3 + 0.15 * Math.cos(phase)
  })
  return (
    <mesh ref={ship} geometry={geometry} position={[-1.2, 0, 0.5]} castShadow receiveShadow>
      <meshLambertMaterial vertexColors side={DoubleSide} />
    </mesh>
  )
}

/** Its troughs are dark, and its crests white. Its children are its other layers. */
export const Sea = ({ children }: Parent): ReactNode => (
  <Waving create={createSea}>
    <meshLambertMaterial color="#58c2bd" />
    <TintLayer color="#1c5a80">
      <PlaneMask origin={[0, -0.1, 0]} direction={[0, -1, 0]} softness={0.9} />
    </TintLayer>
    <TintLayer color="#fff3d9" glow={0.85}>
      <PlaneMask origin={[0, 0.45, 0]} softness={0.02} />
    </TintLayer>
    {children}
  </Waving>
)

export function Clouds(): ReactNode {
  const geometry = useMemo(() => createClouds(), [])
  return (
    <mesh geometry={geometry}>
      <meshLambertMaterial vertexColors />
    </mesh>
  )
}

export function Gulls(): ReactNode {
  const geometry = useMemo(() => createGulls(), [])
  return (
    <mesh geometry={geometry}>
      <meshBasicMaterial color={INK} />
    </mesh>
  )
}

/** An unlit dome, whose UVs run in rings round the sun. Its children are its layers. */
export function Sky({ children }: Parent): ReactNode {
  const map = useMemo(() => paintSky(), [])
  return (
    <mesh position={[0, 3, 22]} rotation={[0.1 - Math.PI / 2, 0, 0.06]} renderOrder={1}>
      <sphereGeometry args={[230, 96, 32, -Math.PI / 2, 2 * Math.PI, 0, Math.PI / 2]} />
      <meshBasicMaterial map={map} side={BackSide} />
      {children}
    </mesh>
  )
}

/** The canvas, the camera and the light. */
export function Voyage({ children }: Parent): ReactNode {
  const shadowSize = isTest ? 256 : isSoftwareRenderer ? 2048 : 4096
  return (
    <Stage flat shadows="percentage" camera={{ position: [0, 3, 22], fov: 32, near: 1, far: 400 }}>
      <Fit width={18.5} height={13.4} />
      <OrbitControls
        target={[0, 4.4, 0]}
        enablePan={false}
        minDistance={9}
        maxDistance={24}
        minAzimuthAngle={-0.3}
        maxAzimuthAngle={0.3}
        minPolarAngle={1.35}
        maxPolarAngle={1.66}
      />
      <hemisphereLight args={['white', 'black', 0.3]} />
      <directionalLight position={[8, -1, 2]} intensity={0.2} />
      <directionalLight
        position={[-17, 12, 11]}
        intensity={1.9}
        castShadow
        shadow-mapSize={[shadowSize, shadowSize]}
        shadow-normalBias={0.05}
        shadow-radius={2}
      >
        <orthographicCamera attach="shadow-camera" args={[-14, 14, 14, -10, 5, 50]} />
      </directionalLight>
      {children}
    </Stage>
  )
}
