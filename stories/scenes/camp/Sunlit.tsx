import type { ReactNode } from 'react'
import { Fit, Stage, stillDpr } from '../../support/index.js'

/** One white lamp and nothing else, without tone mapping, so that colours come out as they are written. */
export function Sunlit({ children }: { children: ReactNode }): ReactNode {
  return (
    <Stage flat frameloop="demand" dpr={stillDpr} camera={{ position: [0, 0, 24], fov: 15, near: 5, far: 60 }}>
      <Fit width={7.4} height={3.4} />
      <color attach="background" args={['#20243a']} />
      <directionalLight position={[-5, 5, 2.5]} intensity={Math.PI} />
      {children}
    </Stage>
  )
}
