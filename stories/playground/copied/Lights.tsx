import { Environment, Lightformer } from '@react-three/drei'
import { memo } from 'react'

export const Lights = memo(function Lights() {
  return (
    <>
      <hemisphereLight args={['#dfe8ff', '#40362e', 0.5]} />
      <directionalLight position={[-3, 5, 5]} intensity={1.4} />
      <Environment resolution={64}>
        <color attach="background" args={['#484c56']} />
        <Lightformer position={[-4, 4, 3]} scale={[3, 4, 1]} intensity={6} color="#fff3e4" />
        <Lightformer position={[5, 1, -4]} scale={[2, 8, 1]} intensity={7} color="#bcd6ff" />
      </Environment>
    </>
  )
})
