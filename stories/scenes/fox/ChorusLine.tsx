import { useThree } from '@react-three/fiber'
import { useLayoutEffect, type ReactNode } from 'react'
import { Fit, isTest, Label } from '../../support/index.js'
import { ExportedFox } from './ExportedFox.js'

const SPACING = 1.8
/** From the cub's centimetres to the stage, where it stands a head shorter. */
const CUB_SCALE = 0.0062

/** A stage with a pair of foxes for each look: one modelled in metres, and before it a cub in centimetres. */
export function ChorusLine({ looks }: { looks: Record<string, ReactNode> }): ReactNode {
  const pairs = Object.entries(looks)
  const camera = useThree((state) => state.camera)
  useLayoutEffect(() => camera.lookAt(0, 0, 0), [camera])
  return (
    <>
      <Fit width={pairs.length * SPACING + 0.5} height={4.4} />
      <color attach="background" args={['#0d1022']} />
      <hemisphereLight args={['#b4c0ff', '#a8683f', 1.1]} />
      <spotLight
        position={[-3, 9, 9]}
        color="#fff0dc"
        intensity={3}
        decay={0}
        angle={0.48}
        penumbra={0.7}
        castShadow
        shadow-mapSize={isTest ? [256, 256] : [1024, 1024]}
        shadow-camera-near={6}
        shadow-camera-far={22}
        shadow-normalBias={0.03}
      />
      <group position-y={-0.55}>
        <mesh rotation-x={-Math.PI / 2} receiveShadow>
          <planeGeometry args={[80, 80]} />
          <meshLambertMaterial color="#454c6b" />
        </mesh>
        {pairs.map(([name, layer], index) => (
          <group key={name} position-x={(index - (pairs.length - 1) / 2) * SPACING}>
            <ExportedFox position={[0, 0, -1.7]}>{layer}</ExportedFox>
            <ExportedFox position={[0, 0, 2.5]} scale={CUB_SCALE} centimetres>
              {layer}
            </ExportedFox>
            <Label position={[0, 0, 3.2]}>{name}</Label>
          </group>
        ))}
      </group>
    </>
  )
}
