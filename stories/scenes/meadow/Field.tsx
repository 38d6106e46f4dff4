import { useMemo, type ReactNode } from 'react'
import { NeutralToneMapping } from 'three'
import { isSoftwareRenderer, Stage } from '../../support/index.js'
import { EYE, groundGeometry } from './land.js'
import { Sky } from './Sky.js'

/** Each tree's x and z, and its size. */
export const trees: { at: [number, number]; scale: number }[] = [
  { at: [3.7, -9], scale: 1.05 },
  { at: [-9.5, -24], scale: 0.85 },
  { at: [-14.5, -30], scale: 1.05 },
]

/** Rolling ground under a low sun. Its children grow on it. */
export function Field({ children }: { children: ReactNode }): ReactNode {
  const ground = useMemo(() => groundGeometry(), [])
  return (
    <Stage
      shadows="percentage"
      gl={{ toneMapping: NeutralToneMapping }}
      camera={{ position: EYE, rotation: [-0.06, 0, 0], fov: 42, near: 0.5, far: 300 }}
    >
      <fog attach="fog" args={['#c9dcd2', 14, 150]} />
      <Sky />
      <hemisphereLight args={['#9cc8ff', '#8a9a48', 1.25]} />
      <directionalLight position={[3, 2, 8]} color="#ffe9c4" intensity={0.8} />
      <directionalLight
        position={[20, 19, -17]}
        color="#ffdc9c"
        intensity={5}
        castShadow
        shadow-mapSize={isSoftwareRenderer ? [1024, 1024] : [4096, 4096]}
        shadow-bias={-0.001}
      >
        <orthographicCamera attach="shadow-camera" args={[-12, 38, 16, -10, 1, 70]} />
      </directionalLight>
      <mesh geometry={ground} receiveShadow renderOrder={1}>
        <meshLambertMaterial vertexColors />
      </mesh>
      {children}
    </Stage>
  )
}
