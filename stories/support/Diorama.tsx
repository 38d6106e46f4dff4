import { OrbitControls } from '@react-three/drei'
import type { ReactNode } from 'react'
import type { Vector3Tuple } from 'three'
import { Fit } from './Fit.js'
import { isTest, stillDpr } from './quality.js'
import { Stage } from './Stage.js'

interface DioramaProps {
  background: string
  /** The rectangle that stays in the picture. */
  width: number
  height: number
  /** The height that the camera looks at. */
  lookAt: number
  /** The direction to the camera. */
  from: Vector3Tuple
  /** Whether something in it moves by itself. */
  moving?: boolean
  children: ReactNode
}

/** A `Stage` with a sun and no tone mapping, which the pointer turns. */
export function Diorama({ background, width, height, lookAt, from, moving, children }: DioramaProps): ReactNode {
  const [reach, away] = [0.7 * width, (2.2 * width) / Math.hypot(...from)]
  return (
    <Stage
      flat
      shadows="percentage"
      frameloop={moving ? 'always' : 'demand'}
      {...(!moving && { dpr: stillDpr })}
      camera={{ position: [away * from[0], away * from[1], away * from[2]], near: 0.2 * width, far: 8 * width }}
    >
      <Fit width={width} height={height} />
      <OrbitControls enablePan={false} minDistance={width} maxDistance={5 * width} maxPolarAngle={1.5} />
      <color attach="background" args={[background]} />
      <hemisphereLight args={['#dfe8ff', '#c8a890', 1.4]} />
      <directionalLight
        position={[-0.7 * width, 0.9 * width, 0.7 * width]}
        color="#fff6e6"
        intensity={2.3}
        castShadow
        shadow-mapSize={isTest ? [256, 256] : [2048, 2048]}
        shadow-radius={2}
        shadow-normalBias={0.003 * width}
      >
        <orthographicCamera attach="shadow-camera" args={[-reach, reach, reach, -reach, 0.3 * width, 2.5 * width]} />
      </directionalLight>
      <group position-y={-lookAt}>{children}</group>
    </Stage>
  )
}
