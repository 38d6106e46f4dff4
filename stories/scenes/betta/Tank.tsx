import { OrbitControls, PerspectiveCamera } from '@react-three/drei'
import type { ReactNode } from 'react'
import { Fit } from '../../support/index.js'

/** Black water, a key and two rim lights, and a camera to orbit. */
export function Tank(): ReactNode {
  return (
    <>
      <color attach="background" args={['#0b0d1a']} />
      <PerspectiveCamera makeDefault position={[0, 0, 7]} fov={28} />
      <Fit width={3.6} height={3.3} />
      <OrbitControls enablePan={false} minDistance={3} maxDistance={10} />
      <directionalLight position={[-2, 4, 3]} intensity={4.2} color="#fff6ea" />
      <directionalLight position={[4, 2, -0.5]} intensity={1.6} color="#bcd6ff" />
      <directionalLight position={[-2, -4, 0]} intensity={0.8} color="#ffc4e6" />
    </>
  )
}
