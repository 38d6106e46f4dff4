import { useMemo, type ReactNode } from 'react'
import { isSoftwareRenderer, Stage, stillDpr } from '../../support/index.js'
import { haze, skyGeometry } from './sky.js'
import { duneGeometry, duneHeight } from './terrain.js'

/** Each is x, z and radius. */
const orbs = [
  [2.2, -5, 1.7],
  [-6, -14, 1],
  [-2, 1.5, 0.5],
]

/** A desert by moonlight, without a texture: every gradient is light or fog. Its children follow the scenery. */
export function Dunes({ children }: { children?: ReactNode }): ReactNode {
  const geometry = useMemo(() => duneGeometry(isSoftwareRenderer ? 300 : 480), [])
  const sky = useMemo(() => skyGeometry(), [])
  return (
    <Stage
      frameloop="demand"
      dpr={stillDpr}
      camera={{ position: [0, 4.6, 14], rotation: [-0.06, 0, 0], fov: 38, far: 200 }}
    >
      <fog attach="fog" args={[haze, 20, 150]} />
      <hemisphereLight args={['#8fa0d0', '#2a2838', 0.55]} />
      <directionalLight position={[8, 1, 6]} intensity={0.35} color="#8fa0d0" />
      <directionalLight position={[-10, 5, -1]} intensity={3} color="#f4f0ff" />
      <mesh geometry={sky} position-z={-100}>
        <meshBasicMaterial vertexColors fog={false} />
      </mesh>
      <mesh position={[-18, 15, -95]}>
        <circleGeometry args={[5, 64]} />
        <meshBasicMaterial color="#fffaf0" fog={false} />
      </mesh>
      <mesh geometry={geometry}>
        <meshLambertMaterial color="#9492a2" />
      </mesh>
      {orbs.map(([x, z, radius]) => (
        <mesh key={x} position={[x, duneHeight(x, z) + radius + 0.9, z]} scale={radius}>
          <sphereGeometry args={[1, 64, 32]} />
          <meshStandardMaterial color="#dcd8dc" roughness={0.4} />
        </mesh>
      ))}
      {children}
    </Stage>
  )
}
