import type { ReactNode } from 'react'
import { DoubleSide } from 'three'
import { Fit, Stage, stillDpr } from '../../support/index.js'
import { createKnot } from '../../scenes/ornaments/shapes.js'

const knot = createKnot()

/** A bench with shadows, and with no lamp of its own. */
export function DarkBench({ children }: { children: ReactNode }): ReactNode {
  return (
    <Stage flat shadows="percentage" frameloop="demand" dpr={stillDpr} camera={{ position: [0, 0, 24], fov: 15 }}>
      <Fit width={4} height={4} />
      {children}
    </Stage>
  )
}

interface LamplitProps {
  /** The lamp's angle from the eye, in degrees. */
  sun: number
  shadows?: boolean
  /** The intensity of a second lamp, which is blue. */
  second?: number
  color?: string
  /** Layers. */
  children: ReactNode
}

/** A knot under a lamp that can go round it. */
export function Lamplit({ sun, shadows, second = 0, color = '#ffb878', children }: LamplitProps): ReactNode {
  const angle = (sun * Math.PI) / 180
  return (
    <>
      <ambientLight intensity={0.25} />
      <directionalLight
        position={[6 * Math.sin(angle), 4, 6 * Math.cos(angle)]}
        intensity={2.7}
        castShadow
        shadow-intensity={shadows ? 1 : 0}
        shadow-mapSize={[1024, 1024]}
        shadow-normalBias={0.04}
      >
        <orthographicCamera attach="shadow-camera" args={[-2, 2, 2, -2, 4, 10]} />
      </directionalLight>
      <directionalLight position={[5, -3, 1]} color="#1880ff" intensity={second} />
      <mesh geometry={knot} scale={1.5} rotation={[-0.2, 0.2, Math.PI / 2]} position-y={-0.15} castShadow receiveShadow>
        <meshLambertMaterial color={color} shadowSide={DoubleSide}>
          {children}
        </meshLambertMaterial>
      </mesh>
    </>
  )
}
