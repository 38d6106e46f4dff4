import type { ReactNode } from 'react'
import { Fit, isTest } from '../../support/index.js'

/** A bare stage, whose spotlight throws a performer's shadow on the back wall. Children stand on its floor. */
export function Footlights({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <Fit width={3.9} height={3.1} />
      <color attach="background" args={['#090b18']} />
      <hemisphereLight args={['#8f9cff', '#ff8a4a', 0.6]} />
      <spotLight
        position={[-4.4, 1.1, 6]}
        color="#fff0dc"
        intensity={3.2}
        decay={0}
        angle={0.29}
        penumbra={0.35}
        castShadow
        shadow-mapSize={isTest ? [256, 256] : [1024, 1024]}
        shadow-camera-near={4}
        shadow-camera-far={16}
      />
      <group position-y={-1.15}>
        <mesh rotation-x={-Math.PI / 2} receiveShadow>
          <planeGeometry args={[30, 16]} />
          <meshLambertMaterial color="#4d5b94" />
        </mesh>
        <mesh position={[0, 5, -1.3]} receiveShadow>
          <planeGeometry args={[30, 10]} />
          <meshLambertMaterial color="#4a74a0" />
        </mesh>
        {children}
      </group>
    </>
  )
}
