import type { ReactNode } from 'react'
import { Fit, Stage, stillDpr } from '../../support/index.js'

/** Shows four units square about the origin, without tone mapping. It draws only while something changes. */
export function Bench({ children }: { children: ReactNode }): ReactNode {
  return (
    <Stage flat frameloop="demand" dpr={stillDpr} camera={{ position: [0, 0, 24], fov: 15, near: 5, far: 60 }}>
      <Fit width={4} height={4} />
      <hemisphereLight args={['#e4ecff', '#4a4458', 1.3]} />
      <directionalLight position={[-4, 5, 6]} intensity={2.2} color="#fff3e4" />
      {children}
    </Stage>
  )
}

/** A square that nearly fills the bench. Its child is its material. */
export function Card({ children }: { children: ReactNode }): ReactNode {
  return (
    <mesh>
      <planeGeometry args={[3.6, 3.6]} />
      {children}
    </mesh>
  )
}
