import { Environment, Lightformer } from '@react-three/drei'
import type { ReactNode } from 'react'
import { NeutralToneMapping } from 'three'
import { Fit, isSoftwareRenderer, isTest, Stage, stillDpr } from '../../support/index.js'

interface StudioProps {
  /** The rectangle about the origin that stays in the picture. */
  width: number
  height: number
  /** The height of a floor that shows only shadows. With one, the camera looks down a little. */
  floor?: number
  children: ReactNode
}

/** A stage for still objects: a long lens, softboxes and a dark backdrop. */
export function Studio({ width, height, floor, children }: StudioProps): ReactNode {
  const hasFloor = floor !== undefined
  return (
    <div style={{ height: '100%', background: 'radial-gradient(ellipse at 50% 55%, #272c37, #0b0d12 85%)' }}>
      <Stage
        frameloop="demand"
        dpr={stillDpr}
        shadows={hasFloor && 'percentage'}
        gl={{ toneMapping: NeutralToneMapping }}
        camera={{ position: [0, hasFloor ? 6 : 0, 24], fov: 15, near: 5, far: 60 }}
      >
        <Fit width={width} height={height} />
        {/* Preparing an environment takes a software renderer seconds, which tests can't spare. */}
        {!isTest && (
          <Environment resolution={isSoftwareRenderer ? 64 : 256}>
            <color attach="background" args={['#60646e']} />
            <Lightformer position={[-4, 4, 3]} scale={[3, 4, 1]} intensity={7} color="#fff3e4" />
            <Lightformer position={[5, 1, -4]} scale={[2, 8, 1]} intensity={7} color="#bcd6ff" />
            <Lightformer position={[6, -1, 3]} scale={[1, 5, 1]} intensity={1.5} />
          </Environment>
        )}
        <directionalLight
          position={[-2.5, 8, 5]}
          intensity={1.3}
          castShadow
          shadow-radius={7}
          shadow-normalBias={0.06}
        />
        {hasFloor && (
          <mesh position-y={floor} rotation-x={-Math.PI / 2} receiveShadow>
            <planeGeometry args={[10, 8]} />
            <shadowMaterial opacity={0.45} />
          </mesh>
        )}
        {children}
      </Stage>
    </div>
  )
}
