import { useFrame } from '@react-three/fiber'
import { useMemo, useRef, type ReactNode } from 'react'
import { BackSide, SphereGeometry, type BufferGeometry, type Mesh, type Vector3Tuple } from 'three'
import { gradient, tinted } from '../../support/foliage.js'
import { Fit, isTest, Stage } from '../../support/index.js'
import { Paladin } from '../quest/index.js'
import { useGeometry } from '../quest/useGeometry.js'
import { createBalloon, createClouds, createRocks, createSand } from './shapes.js'

const CREAM = '#fff4dc'
const HAZE = '#ffdcb8'

const balloons: { at: Vector3Tuple; size: number; colors: string[] }[] = [
  { at: [2.2, 2.7, 0], size: 1.35, colors: ['#ea4f45', CREAM] },
  { at: [-4.2, 8.2, -18], size: 1.15, colors: ['#2f8fa8', '#ffd45c'] },
  { at: [13.5, 13, -36], size: 1.1, colors: ['#8a63b8', CREAM, '#ff9db0'] },
  { at: [-2, 8, -60], size: 1.1, colors: ['#ff9a3c', CREAM] },
]

const sky = gradient(HAZE, '#cdeadb', '#8fd3d6', '#62b8d0')
const createSky = (): BufferGeometry => tinted(new SphereGeometry(200, 16, 48), ({ y }) => sky(y / 75))

function Balloon({ at, size, colors }: (typeof balloons)[number]): ReactNode {
  const mesh = useRef<Mesh>(null)
  const geometry = useGeometry(useMemo(() => () => createBalloon(...colors), [colors]))
  useFrame(({ clock }) => {
    const seconds = clock.elapsedTime + at[2]
    mesh.current!.position.y = at[1] + 0.25 * Math.sin(0.5 * seconds)
    mesh.current!.rotation.set(0, 0.12 * seconds + 0.5, 0.03 * Math.sin(0.7 * seconds))
  })
  return (
    <mesh ref={mesh} geometry={geometry} position={at} scale={size} castShadow>
      <meshLambertMaterial vertexColors />
    </mesh>
  )
}

/** Balloons over dunes. Its children are layers, and reach everything but the sky. */
export function Desert({ children }: { children: ReactNode }): ReactNode {
  return (
    <Stage flat shadows={!isTest && 'percentage'} camera={{ position: [0, -0.8, 17], fov: 36, near: 2, far: 300 }}>
      <Fit width={14} height={12} />
      <fog attach="fog" args={[HAZE, 25, 190]} />
      <hemisphereLight args={['#d8d0ff', '#ffc8b0', 1.5]} />
      <directionalLight
        position={[-16, 14, 10]}
        color="#fff4dc"
        intensity={1.9}
        castShadow
        shadow-mapSize={[2048, 2048]}
        shadow-normalBias={0.06}
      >
        <orthographicCamera attach="shadow-camera" args={[-16, 16, 14, -14, 1, 60]} />
      </directionalLight>
      <mesh geometry={useGeometry(createSky)} position-y={-2}>
        <meshBasicMaterial vertexColors side={BackSide} fog={false} />
      </mesh>
      <group position-y={-3.7}>
        <mesh geometry={useGeometry(createSand)} castShadow receiveShadow>
          <meshLambertMaterial vertexColors />
        </mesh>
        <mesh geometry={useGeometry(createRocks)} castShadow receiveShadow>
          <meshLambertMaterial vertexColors flatShading />
        </mesh>
        <mesh geometry={useGeometry(createClouds)}>
          <meshLambertMaterial vertexColors emissive="#40383c" />
        </mesh>
        {balloons.map((balloon, index) => (
          <Balloon key={index} {...balloon} />
        ))}
        {!isTest && <Paladin position={[-4.5, 1.7, 4.4]} rotation={[0, 0.8, 0]} />}
        {children}
      </group>
    </Stage>
  )
}
